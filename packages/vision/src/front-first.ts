import { type Box, grow, intersection } from '@screen-companion/pointing';
import type { FoundLine } from './carry-over.ts';

/** How far above a secret its label may be, or above or below it the rest of it. In line heights. */
const REACH = 4;

/** Whether what `other` says could make a secret of `line`: as a label to its left or above, or as its next row. */
function bearsOn(other: FoundLine, { box }: FoundLine): boolean {
  const toTheLeft = { ...box, x: 0, width: box.x };
  return !!(
    intersection(other.box, toTheLeft) || intersection(other.box, grow(box, box.height, REACH * box.height))
  );
}

/**
 * Splits off the lines in the front window, and gives those that must be read before they can be shown.
 * No other line is safe until all are read, since any unread one could be its label.
 */
export function frontLines(lines: readonly FoundLine[], window: Box<'image'>) {
  const inside = new Set(lines.filter(({ box }) => intersection(box, window)));
  const own = [...inside];
  return {
    needed: lines.filter((line) => inside.has(line) || own.some((other) => bearsOn(line, other))),
    outside: lines.filter((line) => !inside.has(line)),
  };
}
