import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { type IncomingMessage, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { createAccess } from './access.ts';
import { type PageServer, servePages } from './serve-pages.ts';

const handlers = { onPanel: vi.fn(), onPortal: vi.fn(), attach: vi.fn() };
let folder: string;
let server: PageServer;
let origin: string;

const at = (file: string, page: 'panel' | 'portal' = 'panel') => new URL(file, server.urlOf(page)).href;

async function send(url: string, headers = {}, body?: string) {
  const sent = request(url, { headers, method: body === undefined ? 'GET' : 'POST' }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const connects = (url: string, headers = {}) =>
  once(new WebSocket(url, { headers }), 'open').then(
    () => true,
    () => false,
  );

beforeEach(async () => {
  vi.resetAllMocks();
  folder = await mkdtemp(join(tmpdir(), 'pages-'));
  for (const name of ['panel.html', 'portal.html', 'other.html']) await writeFile(join(folder, name), name);
  server = await servePages(pathToFileURL(`${folder}/`), handlers);
  origin = new URL(server.urlOf('panel')).origin;
});
afterEach(async () => {
  await server.close();
  await rm(folder, { recursive: true });
});

it('serves its own pages alone, on loopback, uncached and under a strict policy', async () => {
  const { body, headers } = await send(at('panel.html'));
  expect([origin.split(':')[1], body, headers['cache-control']]).toEqual([
    '//127.0.0.1',
    'panel.html',
    'no-store',
  ]);
  expect(headers['content-security-policy']).toMatch(
    /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
  );
  expect((await send(at('other.html'))).status).toBe(404);
});

it('refuses a request whose token, Origin or Host is not ours', async () => {
  const answers = await Promise.all([
    send(`${origin}/panel.html`),
    send(`${origin}/${'0'.repeat(48)}/panel.html`),
    send(at('panel.html'), { origin: 'https://site.example' }),
    send(at('panel.html'), { origin: 'null' }),
    send(at('panel.html'), { host: 'site.example' }),
    send(at('attach'), {}, 'text'),
  ]);
  expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 403));
  expect(handlers.attach).not.toHaveBeenCalled();
});

it('checks all three on the WebSocket too', async () => {
  const refused = await Promise.all([
    connects(`${origin}/${'0'.repeat(48)}/rpc`, { origin }),
    connects(at('rpc')),
    connects(at('rpc'), { origin: 'https://site.example' }),
    connects(at('rpc'), { origin, host: 'site.example' }),
  ]);
  expect([refused, handlers.onPanel.mock.calls]).toEqual([[false, false, false, false], []]);
  expect(await connects(at('rpc'), { origin })).toBe(true);
});

it("gives the portal's token none of the panel's rights", async () => {
  expect((await send(at('portal.html', 'portal'))).status).toBe(200);
  expect((await send(at('panel.html', 'portal'))).status).toBe(404);
  expect((await send(at('attach', 'portal'), { origin }, 'text')).status).toBe(404);
  expect(await connects(at('rpc', 'portal'), { origin })).toBe(false);
});

it('lets the address on a command line work once', async () => {
  const ticket = server.ticketFor('panel');
  expect(await connects(new URL('rpc', ticket).href, { origin })).toBe(false);
  expect((await send(ticket)).headers.location).toBe(server.urlOf('panel'));
  expect((await send(ticket)).status).toBe(403);
});

it('lets an unused ticket lapse', () => {
  let nowMs = 0;
  const access = createAccess(4000, () => nowMs);
  const url = new URL(access.ticketFor('panel')).pathname;
  nowMs = 61_000;
  expect(access.admit({ method: 'GET', url, headers: { host: '127.0.0.1:4000' } })).toBeUndefined();
});

it('passes an attachment on, and tells the page why one is refused', async () => {
  handlers.attach.mockImplementation(async (name, bytes) => {
    throw new Error(`${name}: ${await text(bytes)}`);
  });
  expect(await send(at('attach?name=a+%26+b.log'), { origin }, 'too odd')).toMatchObject({
    status: 422,
    body: 'a & b.log: too odd',
  });
});
