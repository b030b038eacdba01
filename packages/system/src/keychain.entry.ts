import { failure, messageOf } from '@screen-companion/errors';
import { serveParent } from '@screen-companion/subprocess';

const SERVICE = 'screen-companion';

/** Undefined where there is no keychain. */
async function entryFor(name: string) {
  try {
    const { AsyncEntry } = await import('@napi-rs/keyring');
    // The library would fall back to the kernel's keyring, which forgets everything at the next restart.
    return new AsyncEntry(SERVICE, name, { linux: { store: 'secret-service' } });
  } catch {
    return undefined;
  }
}

function refused(thrown: unknown): never {
  throw failure(
    'keychain_refused',
    `The keychain did not open (${messageOf(thrown)}).`,
    'Unlock it and allow access, or put the key in an environment variable.',
  );
}

const functions = {
  get: async (name: string) => (await (await entryFor(name))?.getPassword().catch(refused)) ?? undefined,
  /** False where there is no keychain. */
  async set(name: string, value: string) {
    const entry = await entryFor(name);
    await entry?.setPassword(value).catch(refused);
    return entry !== undefined;
  },
  delete: async (name: string) => void (await (await entryFor(name))?.deleteCredential().catch(refused)),
};

/** What the keychain's process does. */
export type KeychainProcess = typeof functions;

serveParent(functions);
