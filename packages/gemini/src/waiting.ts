import { untilAborted } from '@screen-companion/core';

/** What {@link within} gives when the time is up. */
export const LATE = Symbol('late');

/** Waits for some work for a limited time, and leaves no timer behind. */
export async function within<T>(
  ms: number,
  work: Promise<T>,
  signal?: AbortSignal,
): Promise<T | typeof LATE> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<typeof LATE>((resolve) => {
    timer = setTimeout(resolve, ms, LATE);
  });
  const first = Promise.race([work, late]);
  try {
    return await (signal ? untilAborted(first, signal) : first);
  } finally {
    clearTimeout(timer);
  }
}

/** Lets time pass, and rejects on abort. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await within(ms, new Promise(() => {}), signal);
}
