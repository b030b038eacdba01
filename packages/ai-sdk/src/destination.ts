import type { Destination } from '@screen-companion/core';
import { badInput } from '@screen-companion/errors';

/** Checks a service's address, and drops any slash at its end. */
export function parseBaseUrl(text: string): URL {
  const address = text.trim().replace(/\/+$/, '');
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address);
  throw badInput(
    'bad_base_url',
    'The base URL is not an http or https address.',
    'Give one such as http://127.0.0.1:11434/v1.',
  );
}

/** Whether an address is this machine's own. */
export function isLoopback({ hostname }: URL): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || /^127(?:\.\d+){3}$/.test(hostname);
}

/** Where `what` goes. Consent is kept for each service at each origin. */
export function destinationAt(service: string, url: URL, what: string): Destination {
  const place = isLoopback(url) ? `${url.origin}, on this machine` : url.origin;
  return {
    id: `${service} ${url.origin}`,
    name: `the ${service} service at ${url.host}`,
    disclosure: what.replace('{}', place),
  };
}
