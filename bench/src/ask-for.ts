import type { Word } from './pages.ts';

/** The longest capitalised word that a page shows once, such as a menu's name, for a question to be about. */
export function controlToAskFor(words: readonly Word[]): string {
  const isUnique = (text: string) =>
    words.filter((other) => other.text.toLowerCase().includes(text.toLowerCase())).length === 1;
  const word = words
    .toSorted((a, b) => b.text.length - a.text.length)
    .find(({ text }) => /^[A-Z][a-z]{3,}$/.test(text) && isUnique(text));
  if (!word) throw new Error('The page has no word to ask about.');
  return word.text;
}
