import type { Span } from '../redactor.ts';
import { asMisread } from './look-alikes.ts';
import { endOfMatch, type Page, spanOf, textOf } from './page.ts';

const ARMOUR = /* @__PURE__ */ new RegExp(
  `[-—–]{0,5} ?(?:(${asMisread('begin')})|END)[A-Z\\d ]{0,12}${asMisread('private_key')}(?: ?BLOCK)? ?[-—–]{1,5}`,
  'gi',
);
/** A key on one row, as JSON and `.env` files hold it. */
const REST_OF_ROW = /(?:\\[rn]| )?[A-Za-z\d+/]{16}[\w+/=\\ ]*(?:-{5}END[A-Z ]{12,24}-{5})?/y;
/** A row of the body, with any indentation, quotes or comment mark; or a header such as `DEK-Info: …`. */
const BODY_ROW =
  /^[\s"'#>|+-]*(?:(?:Proc-Type|DEK-Info|Version|Comment):.*|\S{16}.{0,160}|\S{4,15} \S{16}.{0,80}|[\w+/=]{1,16}[\\n"',+\s]*)$/;
const ROW_CHARS = 200;

/** Private key blocks, followed from whichever of their first and last lines is in view. */
export function* privateKeys(page: Page): Iterable<Span> {
  const seen = new Set<number>();
  for (const match of page.text.matchAll(ARMOUR)) {
    const armour = spanOf(match);
    const direction = match[1] ? 1 : -1;
    const end = match[1] ? endOfMatch(page, REST_OF_ROW, armour.end) : armour.end;
    const body: Span[] = [];
    let offset = armour.start + 1;
    while (end === armour.end) {
      const near = direction > 0 ? page.under(offset, 2) : page.wrapping(offset, -1);
      const row = near.find((cell) => !/^\d{1,4}$/.test(textOf(page, cell, ROW_CHARS)));
      const text = row ? textOf(page, row, ROW_CHARS) : '';
      if (!row || seen.has(row.start) || /-{3}|\[hidden/.test(text) || !BODY_ROW.test(text)) break;
      seen.add(row.start);
      body.push(row);
      offset = row.start;
    }
    // With no body near it, the line is code or prose about keys.
    const isAlone = page.cellAt(armour.start + 1).end - armour.end <= 2;
    const hasBody =
      end > armour.end || body.some((row) => /[A-Za-z\d+/]{16}/.test(textOf(page, row, ROW_CHARS)));
    if (hasBody || (direction < 0 && isAlone && seen.size > 0))
      yield* [{ start: armour.start, end }, ...body];
  }
}
