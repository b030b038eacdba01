import { failure } from '@screen-companion/errors';
import type { Clock } from '@screen-companion/session';

/** Node prints a warning at a signal's eleventh listener, and a turn has more waits than that. They share one. */
const waitsOf = /* @__PURE__ */ new WeakMap<AbortSignal, Set<() => void>>();

/** Calls back on abort, at once if it has happened. Returns the function that stops waiting for it. */
export function onAbort(signal: AbortSignal, callback: () => void): () => void {
  if (signal.aborted) {
    callback();
    return ignore;
  }
  const waits = waitsOf.get(signal) ?? new Set();
  if (!waitsOf.has(signal)) {
    waitsOf.set(signal, waits);
    signal.addEventListener('abort', () => {
      for (const wait of waits) wait();
      waits.clear();
    });
  }
  const wait = () => callback();
  waits.add(wait);
  return () => void waits.delete(wait);
}

/** A controller that also aborts when any of these signals does. Aborting it lets go of them. */
export function abortsWith(...signals: (AbortSignal | undefined)[]): AbortController {
  const child = new AbortController();
  for (const signal of signals) {
    if (signal)
      onAbort(
        child.signal,
        onAbort(signal, () => child.abort()),
      );
  }
  return child;
}

/** Stops waiting on abort, even when the work ignores its signal. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const forget = onAbort(signal, () => reject(signal.reason));
    work.then(resolve, reject).finally(forget);
  });
}

/** Resolves after a delay, or sooner on abort. */
export function pause(clock: Clock, delayMs: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const cancel = clock.after(delayMs, () => {
      forget();
      resolve();
    });
    const forget = onAbort(signal, () => {
      cancel();
      resolve();
    });
  });
}

/** Runs work with a signal that also aborts at a deadline, when it rejects with `timeout`. `what` opens the message. */
export async function within<T>(
  { clock, signal }: { clock: Clock; signal: AbortSignal },
  limitMs: number,
  what: string,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const limited = new AbortController();
  const forget = onAbort(signal, () => limited.abort(signal.reason));
  const cancel = clock.after(limitMs, () =>
    limited.abort(failure('timeout', `${what} took more than ${Math.round(limitMs / 1000)} seconds.`)),
  );
  try {
    return await untilAborted(work(limited.signal), limited.signal);
  } finally {
    cancel();
    forget();
  }
}

/** For work whose failure is reported elsewhere, or does not matter. */
export function ignore(): undefined {}
