import { badInput } from '@screen-companion/errors';

const folded = (text: string) => text.normalize('NFKC').toLowerCase();

/** A test for a phrase, taken literally but for case, spacing and Unicode form. */
export function phraseTest(phrase: string): (text: string) => boolean {
  const words = folded(phrase).match(/\S+/g);
  if (!words) throw badInput('empty_search', 'There is nothing to search for.', 'Give a word or a phrase.');
  const wanted = words.join(' ');
  return (text) => {
    const candidate = folded(text);
    return words.every((word) => candidate.includes(word)) && candidate.replace(/\s+/g, ' ').includes(wanted);
  };
}
