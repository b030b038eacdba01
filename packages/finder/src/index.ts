export { answer } from './answer.ts';
export type { Drawn, Shapes } from './pixel-analysis.ts';
export type { Answer } from './reply.ts';
export { type FinderOptions, findTarget } from './search.ts';
