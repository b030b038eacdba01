import type { Span } from '../redactor.ts';
import { cardNumbers } from './cards.ts';
import { credentials } from './credentials.ts';
import { namedValues } from './named-values.ts';
import { type Page, spanOf, textBefore, textOf, type Wrapping } from './page.ts';
import { headOf, isPiece } from './pieces.ts';
import { PREFIX, providerKeys } from './provider-keys.ts';
import { isRandom } from './random-strings.ts';
import { mentionsIn, VALUE_LEAD } from './secret-names.ts';
import { textPage } from './text-page.ts';
import { isHex, isOdd, JUDGED_CHARS } from './words.ts';

/** The end of a row that may be too little of a secret to be known alone. */
const LOOSE_END = /* @__PURE__ */ new RegExp(
  String.raw`(?::\/\/[^\s/]{0,120}|\b(?:\d{4} ){0,2}\d{4}|${PREFIX}[\w-]{0,24}|A[KS]IA\w{0,15}|${VALUE_LEAD}[\w+/-]{1,15}|(?<=^|[\t ])[\w+/-]{8,24})(?=\r?$|\t)`,
  'gim',
);

const NAME_OPENING = /(?<=^| )[A-Z_]+$/;
const NAME_ENDING = /^[A-Z_]{0,7}=\S{8,200}/gm;

function inJoinedRows(upper: string, head: string, lower: string, fits: boolean): Span[] {
  const joined = textPage(upper + lower);
  if (upper.startsWith(':')) return [...credentials(joined)];
  if (/^\d{4}( |$)/.test(upper)) return /^\d{4}\b/.test(lower) ? [...cardNumbers(joined)] : [];
  if (/^A[KS]IA/.test(upper)) return [...providerKeys(joined)];
  const goesOn = isPiece(head, upper, fits);
  if (/[=:]|^bearer /i.test(upper)) {
    const isWrapped = fits && (goesOn || (isHex(head) && isOdd(head)));
    return isWrapped ? [...namedValues(joined, mentionsIn(upper)), ...credentials(joined)] : [];
  }
  if (!goesOn) return [];
  // A browser breaks a key at any hyphen, and what follows it on the row is the sentence going on.
  if (upper.endsWith('-') && isRandom(upper + head)) return [{ start: 0, end: upper.length + head.length }];
  // Ids that stand in a column start alike.
  const areHalves = head === lower && upper.slice(0, 2) !== head.slice(0, 2) && isOdd(upper) && isOdd(head);
  return areHalves && isRandom(joined.text)
    ? [{ start: 0, end: joined.text.length }]
    : [...providerKeys(joined)];
}

function acrossBreak(page: Page, tail: Span, row: Wrapping): Span[] {
  const head = headOf(page, row);
  const upper = textOf(page, tail);
  const lower = textOf(page, { start: head.start, end: row.end }, 2 * JUDGED_CHARS);
  const shift = head.start - upper.length;
  return inJoinedRows(upper, textOf(page, head, JUDGED_CHARS), lower, row.fits).flatMap(({ start, end }) => [
    { start: tail.start + start, end: Math.min(tail.end, tail.start + end) },
    { start: Math.max(head.start, shift + start), end: shift + end },
  ]);
}

/** The value of a variable whose name is what wrapped. */
function afterBrokenName(page: Page, rest: Span): Span[] {
  const [row] = page.wrapping(rest.start, -1);
  const [opening] = (row?.fits && NAME_OPENING.exec(textBefore(page, row.end, JUDGED_CHARS))) || [];
  if (!opening) return [];
  const joined = textPage(opening + textOf(page, rest));
  const shift = rest.start - opening.length;
  return [...namedValues(joined, mentionsIn(joined.text))].map(({ start, end }) => ({
    start: Math.max(rest.start, shift + start),
    end: shift + end,
  }));
}

/** Secrets that show only once a row is joined to the next. */
export function* brokenAtRowEnds(page: Page): Iterable<Span> {
  for (const match of page.text.matchAll(NAME_ENDING)) yield* afterBrokenName(page, spanOf(match));
  for (const match of page.text.matchAll(LOOSE_END)) {
    if (/^[A-Za-z][a-z]{7,}$/.test(match[0])) continue;
    for (const row of page.wrapping(match.index, 1)) yield* acrossBreak(page, spanOf(match), row);
  }
}
