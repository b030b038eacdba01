export { type Answer, answer } from './answer.ts';
export type { Drawn, Shapes } from './pixel-analysis.ts';
export { type FinderOptions, findTarget } from './search.ts';
