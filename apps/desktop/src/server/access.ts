import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

/** The two pages. Each has a token of its own, because the portal is on show and the panel can give consent. */
export type Page = 'panel' | 'portal';

/** Time for a browser's cold start. */
const TICKET_MS = 60_000;

/** What a request has shown the right to. */
export type Grant = { page: Page; file: string; query: URLSearchParams } | { redirect: string };

/** Decides who may reach the local server. */
export interface Access {
  readonly origin: string;
  /** Works until the app ends, so it is for the user's eyes only. */
  urlOf(page: Page): string;
  /** Leads to the page once, and so may stand on a command line, which every user of the machine can read. */
  ticketFor(page: Page): string;
  /** `undefined` unless the token, `Host` and `Origin` are all ours. */
  admit(request: Pick<IncomingMessage, 'method' | 'url' | 'headers'>): Grant | undefined;
}

const newToken = () => randomBytes(24).toString('hex');

function isSame(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Tokens go in the path. A cookie would also be sent to every other port of this machine. */
export function createAccess(port: number, nowMs = Date.now): Access {
  const host = `127.0.0.1:${port}`;
  const origin = `http://${host}`;
  const tokens: Record<Page, string> = { panel: newToken(), portal: newToken() };
  let tickets: { token: string; page: Page; untilMs: number }[] = [];
  const urlOf = (page: Page) => `${origin}/${tokens[page]}/${page}.html`;

  function redeem(token: string): Grant | undefined {
    const ticket = tickets.find((each) => isSame(token, each.token) && nowMs() < each.untilMs);
    tickets = tickets.filter((each) => each !== ticket && nowMs() < each.untilMs);
    return ticket && { redirect: urlOf(ticket.page) };
  }

  return {
    origin,
    urlOf,
    ticketFor(page) {
      const token = newToken();
      tickets.push({ token, page, untilMs: nowMs() + TICKET_MS });
      return `${origin}/${token}/open`;
    },
    admit({ method, url = '', headers }) {
      // A browser leaves `Origin` out only when it merely loads something.
      const onlyLoads = method === 'GET' && headers.upgrade === undefined;
      if (headers.host !== host || (headers.origin ?? (onlyLoads && origin)) !== origin) return undefined;
      const [, token = '', file = '', query] = /^\/(\w+)\/([\w.]+)(?:\?(.*))?$/.exec(url) ?? [];
      if (onlyLoads && file === 'open') return redeem(token);
      const page = (['panel', 'portal'] as const).find((each) => isSame(token, tokens[each]));
      return page && { page, file, query: new URLSearchParams(query) };
    },
  };
}
