import { setImmediate } from 'node:timers/promises';

/** Pixel work shares the app's thread, where a stall of 50 ms is audible. */
const SLICE_MS = 4;

/** Awaited between pieces of work: it lets other work run, and rejects once the work is cancelled. */
export type Pace = () => Promise<void>;

/** Yields whenever a slice of time is used up. */
export function createPace(signal: AbortSignal): Pace {
  let since = performance.now();
  return async () => {
    if (performance.now() - since > SLICE_MS) {
      await setImmediate();
      since = performance.now();
    }
    signal.throwIfAborted();
  };
}

/** Sends up to `ahead` more items while one is being worked on, so that no process waits for another. */
export async function* pipelined<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  send: (item: Item) => Promise<Result>,
  ahead = 1,
): AsyncGenerator<[Item, Result]> {
  const pending: Promise<[Item, Result]>[] = [];
  for await (const item of items) {
    const sent = send(item).then((result): [Item, Result] => [item, result]);
    // It is left unawaited when the work stops early.
    sent.catch(() => {});
    pending.push(sent);
    yield* pending.splice(0, pending.length - ahead);
  }
  yield* pending;
}
