/** Time, so that a test can move it. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Calls back once, and returns the function that cancels. A `background` timer keeps no program alive. */
  after(delayMs: number, callback: () => void, options?: { background?: boolean }): () => void;
}

/** The machine's own time. */
export const systemClock: Clock = {
  now: () => Date.now(),
  after(delayMs, callback, { background = false } = {}) {
    const timer = setTimeout(callback, delayMs);
    // A browser's timer is a number, and Node's is an object that can let the program end.
    if (background) (timer as { unref?(): void }).unref?.();
    return () => clearTimeout(timer);
  },
};
