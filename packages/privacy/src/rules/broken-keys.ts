import type { Span } from '../redactor.ts';
import { credentials } from './credentials.ts';
import { endOfMatch, type Page, textBefore, textOf, type Wrapping } from './page.ts';
import { PREFIX, providerKeys } from './provider-keys.ts';
import { isRandom } from './random-strings.ts';
import { textPage } from './text-page.ts';
import { isFiller, isHex, isOdd, isStandIn, isWords, JUDGED_CHARS } from './words.ts';

const INDENT = /[ \t]{0,40}/y;
const PIECE = /[\w+/=.~-]*/y;
/** OCR turns some characters of a key into others that no key has. */
const MISREAD_PIECE = /[^\s"'`“”,;<>]*/y;
const ROW_END = /[ \t]{0,3}\\?(?:\r?\n|$)|\t/y;
/** A key's pieces are at least this long before their being hex says anything. */
const HASH_CHARS = 7;

/** Whether a word next to a secret is more of it. With `isLikely`, the layout already says so. */
function isPiece(word: string, secret: string, isLikely: boolean): boolean {
  const [name = ''] = /^[\w.-]+(?==[^=]|:$)/.exec(word) ?? [];
  if (word === '' || (name && !isOdd(name)) || (isStandIn(word) && !/^(\/|=+$)/.test(word))) return false;
  if (word.length >= HASH_CHARS && isHex(word) && !/^\d+$/.test(word))
    return isHex(secret.slice(-16)) ? isLikely || word.length < 32 : isLikely && word.length < 12;
  if (isOdd(word)) return true;
  if (isLikely)
    return (
      !isFiller(word) &&
      !(
        isWords(word) &&
        /^(?:[A-Z]?[a-z]{3,}[-_.]?|[A-Z]{4,}[_]?)+$/.test(word.slice(0, 20)) &&
        /[aeiouy]/i.test(word)
      )
    );
  return (
    (/[a-z]\d|\d[a-z]|[a-z][A-Z]{2}|^[a-z][A-Z]/.test(word) && !/^[a-z]+\d+$|^\d+[a-z]+$/.test(word)) ||
    /^[A-Z\d]*(?:[A-Z]\d|\d[A-Z])[A-Z\d]*$/.test(word)
  );
}

const sampleOf = (page: Page, { start, end }: Span) =>
  page.text.slice(Math.max(start, end - JUDGED_CHARS), end);

/** Takes in what OCR split off with a stray space or a misread character. */
function withStrayPieces(page: Page, span: Span): Span {
  if (!page.isOcr(span.start)) return span;
  let { start, end } = span;
  const secret = sampleOf(page, span);
  if (/^[^\s@&]{1,2}\w/.test(page.text.slice(end, end + 3))) end = endOfMatch(page, MISREAD_PIECE, end);
  while (/[ \t]/.test(page.text.charAt(end))) {
    const next = { start: end + 1, end: endOfMatch(page, MISREAD_PIECE, end + 1) };
    const word = textOf(page, next, JUDGED_CHARS);
    const isLast = page.text[end] === ' ' && /^["'\t\n]/.test(page.text.charAt(next.end));
    if (!isPiece(word, secret, isLast && secret.length >= 12)) break;
    end = next.end;
  }
  for (;;) {
    const [gapped = '', word = ''] =
      /([\w+/.~-]+)(?:[ \t]|[^\s\w=:："'`“”>@?&(]{1,2})$/.exec(textBefore(page, start, JUDGED_CHARS)) ?? [];
    if (!PREFIX_ONLY.test(word) && !isPiece(word, secret, false)) return { start, end };
    start -= gapped.length;
  }
}

const PREFIX_ONLY = /* @__PURE__ */ new RegExp(`^${PREFIX}(?:[a-z]{3,5}\\d{0,2}[-_]?){0,2}$`, 'i');

function headOf(page: Page, row: Span): Span {
  const start = endOfMatch(page, INDENT, row.start);
  return {
    start,
    end: Math.min(row.end, endOfMatch(page, page.isOcr(row.start) ? MISREAD_PIECE : PIECE, start)),
  };
}

function nextPiece(page: Page, span: Span): Span | undefined {
  if (endOfMatch(page, ROW_END, span.end) === span.end) return undefined;
  const secret = sampleOf(page, span);
  for (const row of page.wrapping(span.end - 1, 1)) {
    const head = headOf(page, row);
    const rest = textOf(page, { start: head.end, end: row.end }, 4);
    const isLikely =
      (row.fits || secret.endsWith('-')) && /^(?:["'`,;)]|\s*$)/.test(rest) && secret.length >= 8;
    if (isPiece(textOf(page, head, JUDGED_CHARS), secret, isLikely) && !rest.startsWith(':')) return head;
  }
  return undefined;
}

function previousPiece(page: Page, span: Span): Span | undefined {
  if (span.start > page.cellAt(span.start).start) return undefined;
  const row = page.wrapping(span.start, -1).at(-1);
  const [word = ''] = (row && /[\w+/.~-]*$/.exec(textBefore(page, row.end, JUDGED_CHARS))) ?? [];
  const isStart =
    PREFIX_ONLY.test(word) || (row?.fits && isPiece(word, textOf(page, span, JUDGED_CHARS), false));
  return row && isStart ? { start: row.end - word.length, end: row.end } : undefined;
}

/** Each secret with the rest of it: the pieces after stray spaces, and those on the rows that it wraps over. */
export function* withTheirPieces(page: Page, secrets: readonly Span[]): Iterable<Span> {
  const seen = new Set(secrets.map(({ end }) => end));
  for (const secret of secrets) {
    const first = withStrayPieces(page, secret);
    yield first;
    for (const step of [nextPiece, previousPiece]) {
      let piece = step(page, first);
      while (piece) {
        const whole = withStrayPieces(page, piece);
        yield whole;
        if (seen.has(piece.end)) break;
        seen.add(piece.end);
        piece = step(page, whole);
      }
    }
  }
}

/** The end of a row that may be too little of a secret to be known alone. */
const LOOSE_END = /* @__PURE__ */ new RegExp(
  String.raw`(?::\/\/[^\s/]{0,120}|${PREFIX}[\w-]{0,24}|(?<=^|\t)[\w+/-]{8,24})(?=\r?$|\t)`,
  'gim',
);

function acrossBreak(page: Page, tail: Span, row: Wrapping): Span[] {
  const start = endOfMatch(page, INDENT, row.start);
  const [upper, lower] = [textOf(page, tail), textOf(page, { start, end: row.end }, 2 * JUDGED_CHARS)];
  const head = textOf(page, headOf(page, row), JUDGED_CHARS);
  const joined = textPage(upper + lower);
  const isAddress = upper.startsWith(':');
  if (!isAddress && !isPiece(head, upper, row.fits)) return [];
  const spans = [...(isAddress ? credentials(joined) : providerKeys(joined))];
  // Ids that stand in a column start alike.
  if (
    !isAddress &&
    head === lower &&
    isOdd(upper) &&
    isOdd(head) &&
    upper.slice(0, 2) !== head.slice(0, 2) &&
    isRandom(upper + head)
  ) {
    spans.push({ start: 0, end: joined.text.length });
  }
  return spans.flatMap((span) => [
    { start: tail.start + span.start, end: Math.min(tail.end, tail.start + span.end) },
    { start: start + Math.max(0, span.start - upper.length), end: start + span.end - upper.length },
  ]);
}

/** Secrets that show only once a row is joined to the next. */
export function* brokenAtRowEnds(page: Page): Iterable<Span> {
  for (const match of page.text.matchAll(LOOSE_END)) {
    const tail = { start: match.index, end: match.index + match[0].length };
    if (/^[A-Za-z][a-z]{7,}$/.test(match[0])) continue;
    for (const row of page.wrapping(tail.start, 1)) yield* acrossBreak(page, tail, row);
  }
}
