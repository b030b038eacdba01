export type * from './ports.ts';
export type * from './safe-frame.ts';
export type * from './sight.ts';
