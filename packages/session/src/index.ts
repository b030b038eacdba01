export { type Clock, systemClock } from './clock.ts';
export { createEmitter, type Emitter } from './emitter.ts';
export { createSessions, type Session, type Sessions } from './session.ts';
export { canMove, type State } from './states.ts';
export type * from './types.ts';
