import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { asCompanionError, messageOf } from '@screen-companion/errors';
import { MAX_MESSAGE_BYTES } from '@screen-companion/rpc';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Access, createAccess, type Page } from './access.ts';

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** What every answer starts from: plain text that no other site may load or frame. */
export const HEADERS = new Map(
  Object.entries({
    'Content-Type': 'text/plain; charset=utf-8',
    'Cache-Control': 'no-store',
    'Content-Security-Policy':
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
  }),
);
const REFUSAL = 'This address does not work any more. Start Screen Companion again to open its panel.';

/** What the app does with the requests that were let in. */
export interface PageHandlers {
  onPanel(socket: WebSocket): void;
  /** The practice portal has loaded. */
  onPortal(): void;
  attach(name: string, bytes: AsyncIterable<Uint8Array>): Promise<void>;
}

/** The local server. */
export interface PageServer extends Pick<Access, 'urlOf' | 'ticketFor'> {
  /** Ends every connection, at which the pages close their windows. */
  close(): Promise<void>;
}

const filesOf = (page: Page) => [`${page}.html`, `${page}.js`, `${page}.css`, 'icon.svg'];

/** Serves the pages in `folder` on a free loopback port. */
export async function servePages(folder: URL, handlers: PageHandlers): Promise<PageServer> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening').catch((thrown) => {
    throw asCompanionError(thrown, 'panel_failed', 'The panel could not be served');
  });
  const access = createAccess((server.address() as AddressInfo).port);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const grant = access.admit(request);
    if (!grant) return response.writeHead(403).end(REFUSAL);
    if ('redirect' in grant) return response.writeHead(303, { Location: grant.redirect }).end();
    const { page, file, query } = grant;
    if (request.method === 'GET' && filesOf(page).includes(file)) {
      const bytes = await readFile(new URL(file, folder));
      return response.writeHead(200, { 'Content-Type': MEDIA_TYPES[extname(file)] }).end(bytes);
    }
    const route = `${request.method} ${page}/${file}`;
    if (route === 'GET portal/alive') {
      response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(':\n\n');
      return handlers.onPortal();
    }
    if (route !== 'POST panel/attach') return response.writeHead(404).end();
    // Left open on a refusal, so that the browser is told why.
    await handlers.attach(query.get('name') || 'Attachment', request.iterator({ destroyOnReturn: false }));
    return response.writeHead(204).end();
  }

  server.on('request', (request, response) => {
    answer(request, response.setHeaders(HEADERS)).catch((thrown) => {
      request.resume();
      response.writeHead(422).end(messageOf(thrown));
    });
  });
  server.on('upgrade', (request, socket, head) => {
    const grant = access.admit(request);
    if (grant && 'page' in grant && grant.page === 'panel' && grant.file === 'rpc') {
      sockets.handleUpgrade(request, socket, head, (client) =>
        handlers.onPanel(client.on('error', () => {})),
      );
    } else
      socket
        .on('error', () => {})
        .end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
  });

  return {
    urlOf: access.urlOf,
    ticketFor: access.ticketFor,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
        for (const client of sockets.clients) client.terminate();
      }),
  };
}
