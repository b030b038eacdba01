import { distance } from 'fastest-levenshtein';

/** A word without its case and accents, and where it stands in its text. */
export interface Word {
  key: string;
  start: number;
  end: number;
}

/** How alike two names are. Anything less alike than `misspelt` is 0. */
export const LIKENESS = { same: 1, misread: 0.95, inflected: 0.9, misheard: 0.85, misspelt: 0.8 } as const;

/** Shorter words are often one letter from another real word: "share" and "shape". */
const LETTERS_FOR_ONE_EDIT = 6;
const LETTERS_FOR_TWO_EDITS = 11;

// A capital starts a word, as OCR loses spaces. Scripts that have no spaces give one word a character.
const WORD = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|\p{Lu}*(?:[\p{Ll}\p{M}]+|\p{Lu})|\p{N}+|[\p{L}\p{M}]+|&/gu;
const NUMBERS = /* @__PURE__ */ 'zero one two three four five six seven eight nine ten'.split(' ');

/** Splits text into words, so that "Two-factor" and "2 factor" give the same keys. */
export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => {
    const plain = /^\w+$/.test(word) ? word : word.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
    const key = plain === '&' ? 'and' : plain.toLowerCase();
    const number = NUMBERS.indexOf(key);
    return { key: number < 0 ? key : `${number}`, start: index, end: index + word.length };
  });
}

const undoubled = (key: string) => key.replace(/(\D)\1/g, '$1');

/** Folds what OCR confuses. A menu underlines one letter, which turns a v into a y. */
const shapeOf = (key: string) =>
  undoubled(key.replace(/rn/g, 'm').replace(/i/g, 'l').replace(/y/g, 'v'))
    .replace(/1/g, 'l')
    .replace(/0/g, 'o');

const singular = (key: string) => (key.length > 4 ? key.replace(/ies$/, 'y').replace(/e?s$|e$/, '') : key);

/** Spelling to sound. Capitals stand for long vowels, so "mail" is "male" but "file" is not "fill". */
const SOUNDS: readonly (readonly [RegExp, string])[] = [
  [/^(?:k(?=n)|w(?=r))|(?<=w)h/g, ''],
  [/ph|v/g, 'f'],
  [/c(?=[eiy])|z/g, 's'],
  [/ck|c(?!h)|q/g, 'k'],
  [/eigh|a[iy]|a(?=[^aeiou]e[sd]?$)/g, 'A'],
  [/igh|uy|i(?=[^aeiou]e[sd]?$)|(?<=^[^aeiou]+)ye?$/g, 'I'],
  [/e[ea]|ie|e?y$/g, 'E'],
  [/oa|o(?=[^aeiou]e[sd]?$)/g, 'O'],
  [/(?<=..)e(?=[sd]?$)/g, ''],
];

const soundOf = (key: string) => undoubled(SOUNDS.reduce((sound, rule) => sound.replace(...rule), key));

/** How alike two keys are, as one of {@link LIKENESS} or 0. Different numbers are never alike. */
export function likeness(a: string, b: string): number {
  if (a === b) return LIKENESS.same;
  const letters = Math.min(a.length, b.length);
  if (Math.abs(a.length - b.length) > 2) return 0;
  const edits = distance(a, b);
  // Sounds are slow to work out, and words that share under half their letters have none in common.
  if (edits > Math.min(letters - 1, 4, Math.max(a.length, b.length) * 0.6)) return 0;
  if (letters > 3 ? shapeOf(a) === shapeOf(b) : a.replace(/[i1]/g, 'l') === b.replace(/[i1]/g, 'l')) {
    return LIKENESS.misread;
  }
  if (letters < 3 || a.replace(/\D/g, '') !== b.replace(/\D/g, '')) return 0;
  if (singular(a) === singular(b) || (letters > 3 && (a === `${b}s` || b === `${a}s`)))
    return LIKENESS.inflected;
  // "Created" says that something has happened, and "Create" that it has not.
  if (a === `${b}d` || b === `${a}d`) return 0;
  if (soundOf(a) === soundOf(b)) return LIKENESS.misheard;
  // OCR drops letters from the middle of a word.
  const longer = letters + edits;
  const hasSameEnds = a[0] === b[0] && a.at(-1) === b.at(-1);
  if (hasSameEnds && longer === Math.max(a.length, b.length) && longer >= 3 + 2 * edits)
    return LIKENESS.misspelt;
  // Opposites differ at the start ("import", "export"), so only a single slip is allowed there.
  const allowed = letters >= LETTERS_FOR_TWO_EDITS && a.slice(0, 2) === b.slice(0, 2) ? 2 : 1;
  return Math.max(a.length, b.length) >= LETTERS_FOR_ONE_EDIT + (a[0] === b[0] ? 0 : 1) && edits <= allowed
    ? LIKENESS.misspelt
    : 0;
}
