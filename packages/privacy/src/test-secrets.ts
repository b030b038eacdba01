import { createHash } from 'node:crypto';

// Tests build their secrets as they run, so that no file holds a string that a scanner would flag.
export const DIGITS = '0123456789';
export const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const HEX = `${DIGITS}abcdef`;
const BASE62 = DIGITS + UPPER + UPPER.toLowerCase();
export const BASE64 = `${BASE62}+/`;

let draws = 0;

/** Random characters, the same on every run. */
export function drawn(length: number, alphabet = BASE62): string {
  const bytes = createHash('shake256', { outputLength: length }).update(String(draws++)).digest();
  return [...bytes].map((byte) => alphabet[byte % alphabet.length]).join('');
}

/** The first or last line of a private key file. */
export const armour = (edge: 'BEGIN' | 'END'): string =>
  `-----${edge} ${['RSA', 'PRIVATE', 'KEY'].join(' ')}-----`;
