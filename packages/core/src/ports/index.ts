export * from './audio.ts';
export type * from './chat-model.ts';
export type * from './destination.ts';
export type * from './engine.ts';
export type * from './screens.ts';
export type * from './services.ts';
