import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { badInput } from '@screen-companion/errors';
import { type Provider, storeKey } from '@screen-companion/node';
import { print, tell } from '../terminal/output.ts';

/** One line, which a terminal does not echo. */
async function readSecretLine(): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: nowhere, terminal: process.stdin.isTTY });
  const { value = '' } = await reader[Symbol.asyncIterator]().next();
  reader.close();
  return value.trim();
}

/** `settings key`. The key is never an argument, which other users and the shell's history could see. */
export async function key(provider: Provider, flags: { delete?: boolean }): Promise<void> {
  if (!flags.delete && process.stdin.isTTY) tell('Paste the key and press Enter. It will not be shown.');
  const typed = flags.delete ? undefined : await readSecretLine();
  if (typed === '') throw badInput('empty_input', 'No key was given.', 'Paste it, or pipe it in.');
  await storeKey(provider, typed);
  print(typed ? 'The key is in the keychain.' : 'The key is no longer in the keychain.');
}
