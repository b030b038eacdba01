/** What the companion is doing. */
export type State = 'idle' | 'listening' | 'thinking' | 'speaking' | 'pointing' | 'error';

const NEXT: Record<State, readonly State[]> = {
  idle: ['listening'],
  listening: ['idle', 'thinking'],
  thinking: ['idle', 'speaking', 'pointing'],
  speaking: ['idle', 'listening', 'pointing'],
  pointing: ['idle', 'listening'],
  error: ['idle'],
};

/** The transition table. Every state may move to `error`. */
export function canMove(from: State, to: State): boolean {
  return to === 'error' || NEXT[from].includes(to);
}
