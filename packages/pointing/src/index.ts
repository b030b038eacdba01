export * from './geometry.ts';
export type * from './scene.ts';
