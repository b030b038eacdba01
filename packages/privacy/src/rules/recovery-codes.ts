import type { Span } from '../redactor.ts';
import { type Page, spanOf, textOf } from './page.ts';
import { isOdd, isStandIn, isWords } from './words.ts';

/** Sixteen codes in one column, under a few lines of advice. */
const LIST_ROWS = 24;
const ROW_CHARS = 200;
/** Fewer codes with no heading could be anything. */
const LEAST_UNHEADED = 4;

const HEADING = /(?:recovery|back ?up|scratch|one.?time|emergency|2fa)[ _-]?(?:verification )?codes?/gi;
const CODE =
  /(?<![\w./:@-])(?:\d{4} \d{4}(?: \d{4})?|\d{3} \d{3}(?: \d{3})?|[a-z\d]{3,8}(?: ?- ?[a-z\d]{3,8}){1,7}|[a-z\d]{6,20})(?![\w/:@-]|\.\w)/gi;
/** A list's number or bullet. */
const MARKER = /(?<![\w-])\d{1,2}[.)]/g;
const UNHEADED =
  /(?<=^|\t| {2})(?=[a-z]{0,5}-?[a-z]{0,4}\d)(?=\d{0,5}-?\d{0,4}[a-z])[a-z\d]{5}-[a-z\d]{5}(?=$|\t| {2})/gim;

const isCode = (word: string) =>
  !isStandIn(word) &&
  (/\d.*\d|[a-z]\d[a-z-]|^\d[a-z]{4}|\d$/i.test(word) ||
    isOdd(word) ||
    (/^\w{5}-\w{5}$/.test(word) && !isWords(word)));

/** The codes of a row that holds little else. */
function codesIn(page: Page, row: Span, isHeading: boolean): Span[] {
  const text = textOf(page, row, ROW_CHARS).replace(MARKER, (marker) => ' '.repeat(marker.length));
  const matches = [...text.matchAll(CODE)];
  const codes = matches.filter(
    ([word]) =>
      isCode(word) ||
      (/^(?:[a-z]{4,5}-[a-z]{4,5}|[A-Z]{4,5}-[A-Z]{4,5})$/.test(word) && text.trim() === word),
  );
  const length = codes.reduce((total, [word]) => total + word.length, 0);
  return isHeading || length > 0.7 * text.replace(/\W/g, '').length
    ? codes.map((code) => spanOf(code, row.start))
    : [];
}

/** Two-factor recovery codes: those under a heading that names them, and lists of the usual `xxxxx-xxxxx`. */
export function* recoveryCodes(page: Page): Iterable<Span> {
  const seen = new Set<number>();
  let judgedTo = 0;
  for (const match of page.text.matchAll(HEADING)) {
    if (match.index < judgedTo) continue;
    const start = spanOf(match).end;
    judgedTo = Math.min(page.cellAt(match.index).end, start + ROW_CHARS);
    yield* codesIn(page, { start, end: judgedTo }, true);
    const beside = page.beside(match.index);
    for (const row of [...(beside ? [beside] : []), ...page.region(match.index, LIST_ROWS)]) {
      if (seen.has(row.start)) continue;
      seen.add(row.start);
      yield* codesIn(page, row, false);
    }
  }
  const unheaded = [...page.text.matchAll(UNHEADED)].filter(([word]) => !/^[a-z]{5}-\d{5}$/i.test(word));
  if (unheaded.length >= LEAST_UNHEADED) yield* unheaded.map((match) => spanOf(match));
}
