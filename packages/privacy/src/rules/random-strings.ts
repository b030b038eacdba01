import type { Span } from '../redactor.ts';
import { type Page, spanOf, textBefore } from './page.ts';
import { oddestStretch } from './randomness.ts';
import { isHex } from './words.ts';

/** Shorter random strings are mostly ids, and cannot be told from names. */
const SHORTEST_CHARS = 20;
/** Tuned on source code and docs, where names stay under it and all but a few keys of 24 characters pass it. */
const RANDOM_ODDS = 10.5;
/** A long string is judged in pieces, so that a hash in one place does not excuse a key in another. */
const PIECE_CHARS = 256;

const RUN = /(?<![\w+/~.-])[\w+/~.-]{9}[\w+/~.-]*={0,2}/g;
const HEX_RUN = /(?<![a-z\d])(?:0x)?[\da-f]{4,}(?![a-z\d])|[\da-f]{20,}/gi;

/** What says that the string after it is public: a digest, a data URL, a public key, or an id in an address. */
const PUBLIC_LEAD =
  /(?:\b(?:sha\d*|md5|h1):|base64,|\b[A-Z]:\\\S*|\b(?:ssh-\w+|nistp\d+) |:\/\/\S*[?&#](?:v|id|list|ref|utm_\w+|\w+_id)=)$/i;
/** A digest, a public key, a ULID, a path, a host with a path, or a file's name. */
const PUBLIC =
  /^(?:sha\d+-|pk_|0[\dA-HJKMNP-TV-Z]{25}$|\/\/|~\/|\.\.?\/|\/[a-z._-]{3,}\/|\/Users\/|(?:[a-z._-]{3,}\/){2}|[a-z\d.-]+\.[a-z]{2,}\/)|\.(?:[cm]?[jt]sx?|css|html?|json|map|png|jpe?g|svg|webp|woff2?|pdf|txt|log|tmp|zip|gz|so|py|md)\.?$/;

/** An address that lets whoever has it into an account. */
const SIGN_IN_LINK = /\/(?:reset|verify|invite|magic|token)[a-z_-]{0,12}\/[\w-]{20}/;
/** A password manager's kind, with symbols. It must be a whole word, and not percent-encoded text. */
const GENERATED = /(?<![^\s"'])(?=[\w%-]{0,64}[!@#$^&*])[\w!@#$%^&*-]{20,128}(?![^\s"',.])/g;

/** Whether a string is random enough to be covered with nothing else to go on. Hex never is: it may be a hash. */
export function isRandom(word: string): boolean {
  for (let from = 0; from + SHORTEST_CHARS <= word.length; from += PIECE_CHARS) {
    const piece = word.slice(from, from + PIECE_CHARS + SHORTEST_CHARS);
    if (oddestStretch(piece).odds < RANDOM_ODDS) continue;
    const rest = piece.replace(HEX_RUN, '-');
    const { start, end, odds } = oddestStretch(rest);
    if (odds >= RANDOM_ODDS && !isHex(rest.slice(start, end)) && hasLongPart(piece)) return true;
  }
  return false;
}

/** Names made of abbreviations, such as `libx11-xcb1_2.1`, score highly too. A key has a long part, or even groups. */
const hasLongPart = (word: string) =>
  /[a-z\d]{11}|(?:\b[a-z\d]{4,6}-){3}[a-z\d]{4,6}\b/i.test(word) ||
  /([a-z][A-Z].*){3}/.test(word.slice(0, 40));

/** Random-looking strings that no rule names, also where OCR has put a space in one. */
export function* randomStrings(page: Page): Iterable<Span> {
  for (const match of page.text.matchAll(GENERATED)) {
    if (/[a-z][A-Z]/.test(match[0]) && oddestStretch(match[0]).odds >= RANDOM_ODDS) yield spanOf(match);
  }
  let previous: { word: string; span: Span } | undefined;
  for (const match of page.text.matchAll(RUN)) {
    const [word, span] = [match[0], spanOf(match)];
    const half =
      previous?.span.end === span.start - 1 && /[ \t]/.test(page.text.charAt(span.start - 1))
        ? previous
        : undefined;
    previous = { word, span };
    if (isRandom(word)) {
      const ends = word.length > PIECE_CHARS ? word.slice(0, 40) + word.slice(-40) : word;
      if (
        (!PUBLIC.test(ends) || SIGN_IN_LINK.test(ends)) &&
        !PUBLIC_LEAD.test(textBefore(page, span.start, 80))
      )
        yield span;
    } else if (
      half &&
      page.isOcr(span.start) &&
      isHalf(half.word) &&
      isHalf(word) &&
      isRandom(half.word + word)
    ) {
      yield { start: half.span.start, end: span.end };
    }
  }
}

const isHalf = (word: string) =>
  /^[\w-]+$/.test(word) && oddestStretch(word).odds >= RANDOM_ODDS / 3 && !isHex(word);
