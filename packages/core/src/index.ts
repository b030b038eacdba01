export type * from './companion.ts';
export type * from './events.ts';
export * from './ports/index.ts';
