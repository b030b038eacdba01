import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PassThrough, Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import type { CompanionEvent } from '@screen-companion/core';
import { failure } from '@screen-companion/errors';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import * as z from 'zod/mini';
import {
  callSocket,
  MAX_MESSAGE_BYTES,
  type MethodTable,
  method,
  serveSocket,
  serveStreams,
  socketPath,
} from './index.ts';
import { MAX_UNREAD_BYTES } from './streams.ts';

const listeners = new Set<(event: CompanionEvent) => void>();
const events = {
  on(listener: (event: CompanionEvent) => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};
const table: MethodTable = {
  echo: method(z.strictObject({ word: z.string() }), ({ word }) => ({ saidWord: word })),
  slow: () => setTimeout(20, 'late'),
  refuse: () => Promise.reject(failure('no_session', 'No session.')),
  crash: () => Promise.reject(new TypeError('Oops')),
};
const request = (id: number | undefined, method: string, params?: unknown) =>
  JSON.stringify({ jsonrpc: '2.0', id, method, params });
const ECHO = request(9, 'echo', { word: 'é' });
const ECHOED = { jsonrpc: '2.0', id: 9, result: { said_word: 'é' } };
const messagesIn = (lines: string) =>
  lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function exchange(chunks: Iterable<string | Buffer>) {
  const output = new PassThrough();
  const written = text(output);
  await serveStreams(table, events, Readable.from(chunks), output);
  output.end();
  return messagesIn(await written);
}

describe('JSON-RPC on streams', () => {
  it.each([
    ['{"jsonrpc":', null, -32700, { code: 'parse_error' }],
    ['null', null, -32600, { code: 'invalid_request' }],
    ['[]', null, -32600, { code: 'invalid_request' }],
    ['{"id":4,"method":"echo"}', 4, -32600, { code: 'invalid_request' }],
    ['{"jsonrpc":"2.0","id":{},"method":"echo"}', null, -32600, { code: 'invalid_request' }],
    [`[${Array(1001).fill(1)}]`, null, -32600, { code: 'batch_too_large' }],
    [request(1, 'constructor'), 1, -32601, { code: 'method_not_found' }],
    [request(1, 'echo', { word: 1 }), 1, -32602, { code: 'invalid_params', field: 'word' }],
    [request(1, 'echo', ['a']), 1, -32602, { code: 'invalid_params' }],
    [request(0, 'refuse'), 0, -32000, { code: 'no_session' }],
    [request(1, 'crash'), 1, -32603, { code: 'internal_error' }],
  ])('answers bad message %# with the standard error, and goes on', async (line, id, code, data) => {
    expect(await exchange([`${line}\n${ECHO}\n`])).toMatchObject([{ id, error: { code, data } }, ECHOED]);
  });

  it('takes a byte order mark, CRLF, blank lines, any split and no last newline', async () => {
    const bytes = [...Buffer.from(`\ufeff${ECHO}\r\n\r\n${ECHO}`)].map((byte) => Buffer.of(byte));
    expect(await exchange(bytes)).toEqual([ECHOED, ECHOED]);
  });

  it('answers a batch with a list, even of one, and never answers a notification', async () => {
    const silent = request(undefined, 'crash');
    expect(await exchange([`[${ECHO},${silent}]\n[${silent}]\n${silent}\n[null,${ECHO}]\n`])).toMatchObject([
      [ECHOED],
      [{ error: { code: -32600 } }, ECHOED],
    ]);
  });

  it('refuses a line of 200 MB once, and reads the next', async () => {
    const chunks = Array(200).fill(Buffer.alloc(MAX_MESSAGE_BYTES, 'x'));
    expect(await exchange([...chunks, `\n${ECHO}\n`])).toMatchObject([
      { id: null, error: { code: -32600, data: { code: 'message_too_large' } } },
      ECHOED,
    ]);
  });

  it('lets a quick request pass a slow one, and answers both before it ends', async () => {
    expect(await exchange([`${request(1, 'slow')}\n${ECHO}\n`])).toEqual(
      expect.arrayContaining([ECHOED, { jsonrpc: '2.0', id: 1, result: 'late' }]),
    );
    expect(listeners.size).toBe(0);
  });

  it('holds a bounded amount for a client that does not read, and tells it what it missed', async () => {
    const [input, output] = [new PassThrough(), new PassThrough()];
    const served = serveStreams(table, events, input, output);
    const big = 'x'.repeat(500_000);
    for (let count = 0; count < 100; count++) {
      for (const listener of listeners) listener({ type: 'text', text: big, turnId: 1 });
    }
    input.end(`${request(1, 'echo', { word: big })}\n`.repeat(20));
    await setTimeout(100);
    expect(output.writableLength).toBeLessThan(MAX_UNREAD_BYTES + 3 * big.length);

    const written = text(output);
    await served;
    output.end();
    const messages = messagesIn(await written);
    expect(messages.filter(({ params }) => params?.code === 'events_dropped')).toHaveLength(1);
    expect(messages.filter(({ id }) => id === 1)).toHaveLength(20);
  });

  it('ends when the client stops listening', async () => {
    const input = new PassThrough();
    input.write(`${ECHO}\n`);
    await serveStreams(
      table,
      events,
      input,
      new Writable({ write: (_, __, done) => done(new Error('EPIPE')) }),
    );
    expect(listeners.size).toBe(0);
  });
});

describe('the socket', () => {
  const onUnix = it.skipIf(process.platform === 'win32');
  let workspace: string;
  let path: string;

  beforeEach(() => {
    workspace = mkdtempSync(join(tmpdir(), 'rpc é '));
    path = socketPath(workspace);
    return () => rmSync(workspace, { recursive: true });
  });

  async function serve(at = path) {
    const server = await serveSocket(at, table, events);
    onTestFinished(() => server.close());
    return server;
  }

  it('carries results and errors, one app to a workspace, until it is closed', async () => {
    await expect(callSocket(path, 'slow')).rejects.toMatchObject({ code: 'not_running' });
    const server = await serve();
    await expect(serve()).rejects.toMatchObject({ code: 'already_running' });
    expect(await callSocket(path, 'echo', { word: 'hi' })).toEqual({ said_word: 'hi' });
    await expect(callSocket(path, 'refuse')).rejects.toMatchObject({ code: 'no_session' });
    await expect(callSocket(path, 'slow', {}, AbortSignal.abort())).rejects.toMatchObject({
      code: 'no_answer',
    });
    await server.close();
    await expect(callSocket(path, 'slow')).rejects.toMatchObject({ code: 'not_running' });
    await vi.waitFor(() => expect(listeners.size).toBe(0));
  });

  it('works for a workspace whose path is too long for a socket', async () => {
    const [one, other] = [
      socketPath(join(workspace, 'я'.repeat(60), 'a')),
      socketPath(join(workspace, 'я'.repeat(60), 'b')),
    ];
    await serve(one);
    expect(await callSocket(one, 'slow')).toBe('late');
    await expect(callSocket(other, 'slow')).rejects.toMatchObject({ code: 'not_running' });
  });

  onUnix('answers a client that has finished sending', async () => {
    await serve();
    expect(messagesIn(await text(connect(path).end(request(1, 'slow'))))).toMatchObject([{ result: 'late' }]);
  });

  onUnix('is for its owner only, and the same by every path to the workspace', async () => {
    await serve();
    expect([statSync(path).mode & 0o777, statSync(dirname(path)).mode & 0o777]).toEqual([0o600, 0o700]);
    symlinkSync(workspace, join(workspace, 'link'));
    expect(socketPath(join(workspace, 'link'))).toBe(path);
  });

  onUnix('is not opened or called in a folder that others can enter', async () => {
    const shared = join(workspace, 's');
    mkdirSync(shared);
    chmodSync(shared, 0o777);
    await expect(serve(join(shared, 's'))).rejects.toMatchObject({ code: 'unsafe_socket' });
    await expect(callSocket(join(shared, 's'), 'slow')).rejects.toMatchObject({ code: 'unsafe_socket' });
  });

  onUnix('goes to exactly one of several starts after a crash', async () => {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const crash =
      "require('net').createServer().listen(process.argv[1], () => process.kill(process.pid, 'SIGKILL'))";
    await once(spawn(process.execPath, ['-e', crash, path]), 'exit');
    expect(existsSync(path)).toBe(true);
    const starts = await Promise.allSettled([serve(), serve(), serve()]);
    expect(starts.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    expect(await callSocket(path, 'slow')).toBe('late');
  });
});
