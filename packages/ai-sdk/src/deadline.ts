import { onAbort } from '@screen-companion/core';
import { failure } from '@screen-companion/errors';
import type { Service } from './failures.ts';

/** A limit on how long a service may stay silent during one request. */
export interface Deadline {
  /** Aborts with the caller's signal, or with `provider_timeout`. */
  signal: AbortSignal;
  /** Starts the wait again, because the service has said something. */
  extend(): void;
  /** Must be called. It also ends a request that is still open. */
  end(): void;
}

/** Starts waiting at once. */
export function startDeadline({ title }: Service, limitMs: number, signal: AbortSignal): Deadline {
  const request = new AbortController();
  const forget = onAbort(signal, () => request.abort());
  const expire = () =>
    request.abort(
      failure(
        'provider_timeout',
        `${title} was silent for ${limitMs / 1000} seconds.`,
        'Ask again; a local model may still have been loading.',
      ),
    );
  let timer = setTimeout(expire, limitMs);
  return {
    signal: request.signal,
    extend() {
      clearTimeout(timer);
      timer = setTimeout(expire, limitMs);
    },
    end() {
      clearTimeout(timer);
      forget();
      request.abort();
    },
  };
}
