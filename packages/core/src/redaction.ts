import type { SafeText } from '@screen-companion/privacy';

/** Covers the secrets in a text. */
export type Redact = (text: string) => SafeText;

/** Enough to hold a secret's name, or the opening line of a private key. */
export const CONTEXT_CHARS = 2000;
/** A secret is a run of ASCII with no space in it, or a card's groups of digits; either may not be finished yet. */
const UNFINISHED = /(?:\d{4,6}[ -])+\d*$|[!-~]+$/;
/** A run longer than this is judged as it stands. */
const MAX_HELD_CHARS = 400;

/** Redacts a piece of a longer text, in the light of what came before it. */
export function redactAfter(redact: Redact, before: string, piece: string): SafeText {
  const known = redact(before);
  const whole = redact(before + piece);
  let shared = 0;
  while (shared < known.length && known[shared] === whole[shared]) shared++;
  return whole.slice(shared) as SafeText;
}

/** Redacts text that arrives in pieces, holding back a word until it is whole. */
export function redactStream(redact: Redact): { push(text: string): SafeText; flush(): SafeText } {
  let before = '';
  let held = '';
  function release(count: number): SafeText {
    const piece = held.slice(0, count);
    const safe = piece ? redactAfter(redact, before, piece) : redact('');
    before = (before + piece).slice(-CONTEXT_CHARS);
    held = held.slice(count);
    return safe;
  }
  return {
    push(text) {
      held += text;
      const unfinished = UNFINISHED.exec(held.slice(-MAX_HELD_CHARS))?.[0].length ?? 0;
      return release(held.length - (unfinished % MAX_HELD_CHARS));
    },
    flush: () => release(held.length),
  };
}

/** A JSON copy of a value with every text in it redacted. A field's name counts, as in `{ password: 'x' }`. */
export function redactJson(redact: Redact, value: object): Record<string, unknown> {
  return JSON.parse(JSON.stringify(value), (name, field: unknown) =>
    typeof field === 'string' ? redactAfter(redact, `${name}: `, field) : field,
  );
}
