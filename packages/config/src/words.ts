/** A word of an utterance. */
export interface Word {
  /** Folded, so that the ways a recogniser may write it compare equal. */
  sound: string;
  start: number;
  end: number;
}

/** Chinese and Japanese have no spaces, so each of their characters counts as a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}](?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}\p{M}]|['’](?=\p{L}))*/gu;

/** Spellings that speech cannot tell apart, and contractions that a recogniser may or may not write out. */
const SAME_SOUND = /* @__PURE__ */ new Map(
  Object.entries({
    threw: 'through',
    thru: 'through',
    pear: 'pair',
    pare: 'pair',
    reed: 'read',
    too: 'to',
    okay: 'ok',
    im: 'iam',
    dont: 'donot',
    cant: 'cannot',
    whats: 'whatis',
    lets: 'letus',
  }),
);

/** Lower case, with no accents. */
export function lettersOf(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

/** The words of a text, each with its place. */
export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => {
    const letters = lettersOf(word).replace(/['’]/g, '');
    return { sound: SAME_SOUND.get(letters) ?? letters, start: index, end: index + word.length };
  });
}

/** Words run together, since a recogniser may write "set up" or "setup", "PR" or "P.R.". */
export function soundOf(words: readonly Word[]): string {
  return words.map((word) => word.sound).join('');
}
