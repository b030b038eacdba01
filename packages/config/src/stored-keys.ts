import type { Fault } from './faults.ts';

const KEY_NAME = /^([a-z]+[_-]){0,3}(api_?key|key|token|secret|password)$|^[a-z]{1,12}apikey$/i;
/** Google's, OpenAI's and ElevenLabs' keys, and an address with a password or key in it. */
const KEY_VALUE = /\b(AIza[\w-]{30}|sk[-_][\w-]{20})|^https?:\/\/[^/]*@|^https?:[^?]*\?(.*&)?(api_?)?key=/;
const FIX =
  'holds a key, and keys are never kept in a file: remove it, then set GEMINI_API_KEY, OPENAI_API_KEY or ELEVENLABS_API_KEY, or paste the key into the panel';

/** Where settings hold a key, told by the field's name or by the value. */
export function storedKeys(data: unknown, path: Fault['path'] = []): Fault[] {
  if (typeof data === 'string') {
    const name = String(path.findLast((part) => typeof part === 'string'));
    const named = KEY_NAME.test(name) && name !== 'free_key' && data !== '';
    return named || KEY_VALUE.test(data) ? [{ path, text: FIX }] : [];
  }
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([name, value]) =>
    KEY_VALUE.test(name)
      ? { path, text: FIX }
      : storedKeys(value, [...path, Array.isArray(data) ? Number(name) : name]),
  );
}
