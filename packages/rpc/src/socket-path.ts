import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { lstat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { failure } from '@screen-companion/errors';

/** macOS holds a socket's path in 104 bytes with its terminator, and Linux in 108. A longer one is cut short silently. */
const MAX_SOCKET_PATH_BYTES = 103;

/** Whether sockets are files here. On Windows they are named pipes, which go when their process does. */
export const SOCKETS_ARE_FILES = process.platform !== 'win32';

/** The same for every way of naming a folder, whether or not it exists yet. */
function canonical(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(canonical(dirname(path)), basename(path));
}

/** Where the running app of a workspace listens: `run/rpc.sock` inside it, unless that path would be too long. */
export function socketPath(workspace: string): string {
  const folder = canonical(resolve(workspace));
  const name = createHash('sha256').update(folder).digest('hex').slice(0, 24);
  if (!SOCKETS_ARE_FILES) return `\\\\.\\pipe\\screen-companion-${name}`;
  const inside = join(folder, 'run', 'rpc.sock');
  // Not TMPDIR: a desktop shortcut and a terminal must agree, and they may not share an environment.
  return Buffer.byteLength(inside) <= MAX_SOCKET_PATH_BYTES
    ? inside
    : `/tmp/screen-companion-${process.getuid?.()}/${name}.sock`;
}

/** Throws `unsafe_socket` unless only this user can enter the socket's folder. In /tmp, anyone could have made it. */
export async function assertPrivateFolder(socket: string): Promise<void> {
  const folder = dirname(socket);
  const stats = await lstat(folder);
  if (stats.isDirectory() && stats.uid === process.getuid?.() && (stats.mode & 0o077) === 0) return;
  throw failure(
    'unsafe_socket',
    `Other users can reach ${folder}, so it cannot hold the companion's socket.`,
    'Make it your own with mode 700, or remove it.',
  );
}
