import type { Span } from '../redactor.ts';
import { asMisread } from './look-alikes.ts';
import { endOfMatch, type Page, spanOf, textOf } from './page.ts';
import { isOdd } from './words.ts';

/** OCR drops the dashes, or reads them as dots. */
const ARMOUR = /* @__PURE__ */ new RegExp(
  String.raw`(?:(${asMisread('begin')})|END)[A-Z\d \t]{0,14}${asMisread('private')}\s?KEY(?:\s?BLOCK)?(?: ?[-—–.]){0,7}`,
  'gi',
);
const DASHES = /[-—–.]{1,7} ?$/;
/** A key on one row, as JSON and `.env` files hold it. */
const REST_OF_ROW = /(?:\\[rn]| )?[A-Za-z\d+/]{16}[\w+/=\\ ]*(?:-{5}END[A-Z ]{12,24}-{5})?/y;
const HEADER = /^\s*(?:Proc-Type|DEK-Info|Version|Comment):/;
/** Indentation, quotes and a comment's mark, around a row with no space in it. */
const UNBROKEN = /^[\s"'#>|+]*[\w+/=]+[\\n"',+\s]*$/;
const CLOSING = /^\W*END[A-Z ]*PRIVATE/;
const LINE_NUMBER = /^\d{1,4}$/;
const ROW_CHARS = 100;
/** A block's rows have 64 characters or more, and OCR may drop a few. */
const FULL_ROW_CHARS = 56;

const isBody = (row: string) =>
  !/-{3}|•/.test(row) && (UNBROKEN.test(row) || HEADER.test(row) || isOdd(row.replace(/\s/g, '').slice(-40)));

function bodyFrom(page: Page, offset: number, direction: 1 | -1, seen: Set<number>): Span[] {
  const body: Span[] = [];
  for (let at = offset; ; ) {
    const next: Span[] = page.wrapping(at, direction).filter((cell) => cell.end > cell.start);
    // A blank row follows the headers.
    const cells = (next.length === 0 && direction > 0 ? page.under(at, 2) : next).filter(
      (cell) => !LINE_NUMBER.test(textOf(page, cell, ROW_CHARS)),
    );
    const [first] = cells;
    if (!first || seen.has(first.start)) return body;
    // The last row is short, so one stray space makes it look like words.
    const beyond = () => page.wrapping(first.start, direction).map((cell) => textOf(page, cell, ROW_CHARS));
    const isLast = () =>
      direction > 0
        ? body.length > 0 && beyond().some((row) => CLOSING.test(row))
        : body.length === 0 && beyond().some((row) => row.length >= FULL_ROW_CHARS && isBody(row));
    if (!cells.some((cell) => isBody(textOf(page, cell, ROW_CHARS))) && !isLast()) return body;
    seen.add(first.start);
    body.push(...cells);
    at = first.start;
  }
}

/** Private key blocks, followed from whichever of their first and last lines is in view. */
export function* privateKeys(page: Page): Iterable<Span> {
  const seen = new Set<number>();
  for (const match of page.text.matchAll(ARMOUR)) {
    if (!/[A-Z]{3}/.test(match[0])) continue;
    const armour = spanOf(match);
    const start =
      armour.start -
      (DASHES.exec(page.text.slice(Math.max(0, armour.start - 8), armour.start))?.[0].length ?? 0);
    const end = match[1] ? endOfMatch(page, REST_OF_ROW, armour.end) : armour.end;
    const body = end > armour.end ? [] : bodyFrom(page, armour.start, match[1] ? 1 : -1, seen);
    const isLast = !match[1] && page.wrapping(armour.start, -1).some((row) => seen.has(row.start));
    // With no body near it, the line is code or prose about keys.
    const hasBody =
      end > armour.end || isLast || body.some((row) => /[A-Za-z\d+/]{16}/.test(textOf(page, row, ROW_CHARS)));
    if (hasBody) yield* [{ start, end }, ...body];
  }
}
