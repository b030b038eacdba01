// Tests build their secrets as they run, so that no file holds a string that a scanner would flag.

/** The alphabet of ids and of numeric codes. */
export const DIGITS = '0123456789';
/** The alphabet of AWS key ids and of two-factor keys. */
export const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** The alphabet of hashes and of hex tokens. */
export const HEX = `${DIGITS}abcdef`;
const BASE62 = DIGITS + UPPER + UPPER.toLowerCase();
/** The alphabet of key files. */
export const BASE64 = `${BASE62}+/`;

/** Gives a function that draws random-looking strings, of letters and digits by default. A seed always gives the same ones. */
export function madeUpStrings(seed = 1): (length: number, alphabet?: string) => string {
  let state = seed;
  const draw = (alphabet: string) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return alphabet.charAt((state / 2 ** 32) * alphabet.length);
  };
  return (length, alphabet = BASE62) => Array.from({ length }, () => draw(alphabet)).join('');
}

/** The first or last line of a private key file. */
export const armour = (edge: 'BEGIN' | 'END'): string =>
  `-----${edge} ${['RSA', 'PRIVATE', 'KEY'].join(' ')}-----`;
