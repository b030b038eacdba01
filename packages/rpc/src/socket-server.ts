import { once } from 'node:events';
import { chmod, mkdir, rm } from 'node:fs/promises';
import { createServer, type Server, type Socket } from 'node:net';
import { dirname } from 'node:path';
import type { Companion } from '@screen-companion/core';
import { asCompanionError, codeOf, failure } from '@screen-companion/errors';
import type { MethodTable } from './method.ts';
import { reach } from './socket-client.ts';
import { assertPrivateFolder, SOCKETS_ARE_FILES } from './socket-path.ts';
import { serveStreams } from './streams.ts';

/** A socket that is being served. */
export interface SocketServer {
  /** Disconnects every client and removes the socket. */
  close(): Promise<void>;
}

/** Each client may have megabytes of unread output. */
const MAX_CLIENTS = 32;
/** The lock is held for milliseconds. One left by a crash goes stale after two seconds, inside these retries. */
const LOCK = { realpath: false, stale: 2000, retries: { retries: 100, factor: 1, minTimeout: 50 } };

const alreadyRunning = () =>
  failure(
    'already_running',
    'Screen Companion is already running for this workspace.',
    'Use that one, or quit it first.',
  );

async function listenOnFile(server: Server, path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await assertPrivateFolder(path);
  // Without the lock, two starts could both find a socket stale, and one would remove the other's new one.
  const { default: lockfile } = await import('proper-lockfile');
  const unlock = await lockfile.lock(path, { ...LOCK, onCompromised: () => {} });
  try {
    const other = await reach(path);
    if (other?.destroy()) throw alreadyRunning();
    await rm(path, { force: true });
    await once(server.listen(path), 'listening');
    await chmod(path, 0o600);
  } finally {
    await unlock();
  }
}

/** Serves the table on an owner-only socket, replacing one that a crash left behind. Throws `already_running`. */
export async function serveSocket(
  path: string,
  table: MethodTable,
  companion: Pick<Companion, 'on'>,
): Promise<SocketServer> {
  const clients = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, async (socket) => {
    clients.add(socket.on('error', () => socket.destroy()).on('close', () => clients.delete(socket)));
    // Windows lets every user read a pipe but only its owner write, so a client there gets no event until it has written.
    if (!SOCKETS_ARE_FILES) await new Promise((written) => socket.once('readable', written));
    await serveStreams(table, companion, socket, socket);
    socket.destroy();
  });
  server.maxConnections = MAX_CLIENTS;
  try {
    await (SOCKETS_ARE_FILES ? listenOnFile(server, path) : once(server.listen(path), 'listening'));
  } catch (thrown) {
    server.close();
    if (codeOf(thrown) === 'EADDRINUSE') throw alreadyRunning();
    throw asCompanionError(thrown, 'socket_failed', `The socket ${path} could not be opened`);
  }
  return {
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        for (const client of clients) client.destroy();
      }),
  };
}
