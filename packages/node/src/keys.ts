import { keychain } from '@screen-companion/system';

/** The providers that take a key, with the variable that holds each. The keychain uses the same names. */
export const KEY_VARIABLES = {
  gemini: 'GEMINI_API_KEY',
  openai: 'OPENAI_API_KEY',
  elevenlabs: 'ELEVENLABS_API_KEY',
} as const;

/** A provider that takes a key. */
export type Provider = keyof typeof KEY_VARIABLES;

/** The environment that keys are looked for in. */
export type Environment = Record<string, string | undefined>;

/** A provider's key, from the environment or else the keychain. */
export async function findKey(
  provider: Provider,
  env: Environment = process.env,
): Promise<string | undefined> {
  return env[KEY_VARIABLES[provider]]?.trim() || keychain.get(KEY_VARIABLES[provider]);
}

/** Puts a key in the OS's keychain, or with no key removes it. */
export function storeKey(provider: Provider, key: string | undefined): Promise<void> {
  const name = KEY_VARIABLES[provider];
  return key?.trim() ? keychain.set(name, key.trim()) : keychain.delete(name);
}
