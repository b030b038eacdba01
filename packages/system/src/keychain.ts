import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { failure } from '@screen-companion/errors';
import { type Calls, hostProcess } from '@screen-companion/subprocess';
import type { KeychainProcess } from './keychain.entry.ts';

/** Time for the user to answer the OS's prompt to unlock. */
const UNLOCK_TIMEOUT_MS = 60_000;

/** Linux keeps secrets behind the session bus. Looking first saves a server the start of a process. */
function mayExist(): boolean {
  const { DBUS_SESSION_BUS_ADDRESS: address, XDG_RUNTIME_DIR: runtime } = process.env;
  return process.platform !== 'linux' || Boolean(address || (runtime && existsSync(join(runtime, 'bus'))));
}

/** A process for each use: it is rare, and a prompt that nobody answers blocks a thread for good. */
async function withKeychain<T>(use: (call: Calls<KeychainProcess>) => Promise<T>): Promise<T | undefined> {
  if (!mayExist()) return undefined;
  const child = hostProcess<KeychainProcess>({
    entry: new URL('../dist/keychain.js', import.meta.url),
    name: 'The keychain',
    timeoutMs: UNLOCK_TIMEOUT_MS,
  });
  return use(child.call).finally(child.close);
}

/** The OS's store for secrets. Each method throws `keychain_refused` if the store stays locked. */
export const keychain = {
  /** Undefined when nothing is stored under `name`, or there is no keychain. */
  get: (name: string): Promise<string | undefined> => withKeychain((call) => call.get(name)),
  /** Throws `no_keychain` where there is none. */
  async set(name: string, value: string): Promise<void> {
    if (await withKeychain((call) => call.set(name, value))) return;
    throw failure(
      'no_keychain',
      'There is no keychain here to keep a key in.',
      'Start GNOME Keyring or KWallet, or put the key in an environment variable.',
    );
  },
  /** Does nothing when there is nothing to delete. */
  delete: (name: string): Promise<void> => withKeychain((call) => call.delete(name)),
};
