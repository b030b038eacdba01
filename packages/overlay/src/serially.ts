/**
 * Runs `work` when asked, never twice at once. Requests made during a run share one more run after it, so slow
 * work skips to the latest state rather than building a queue.
 */
export function serially(work: () => Promise<void>): () => Promise<void> {
  let last: Promise<unknown> = Promise.resolve();
  let waiting: Promise<void> | undefined;
  return () => {
    waiting ??= last.then(() => {
      waiting = undefined;
      return work();
    });
    last = waiting.catch(() => {});
    return waiting;
  };
}
