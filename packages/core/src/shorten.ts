import type { SafeText } from '@screen-companion/privacy';

/** Cuts a text for a model, and tells it so: otherwise it would answer as if it had read the whole. */
export function shorten(text: SafeText, maxChars: number): SafeText {
  return text.length <= maxChars ? text : (`${text.slice(0, maxChars)}\n(The rest is left out.)` as SafeText);
}
