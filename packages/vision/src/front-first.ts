import { type Box, grow, intersection } from '@screen-companion/pointing';
import type { FoundLine } from './carry-over.ts';

/** How far from a secret its label, or the rest of it, may be. In line heights. */
const REACH_BESIDE = 40;
const REACH_ABOVE = 4;

/** Whether what `other` says could make a secret of `line`: as a label to its left or above, or as its next row. */
function bearsOn(other: FoundLine, { box }: FoundLine): boolean {
  const beside = { ...box, x: box.x - REACH_BESIDE * box.height, width: REACH_BESIDE * box.height };
  return !!(
    intersection(other.box, beside) ||
    intersection(other.box, grow(box, box.height, REACH_ABOVE * box.height))
  );
}

/** The lines in the front window, and those to read with them because they could be their labels. */
export function frontLines(lines: readonly FoundLine[], window: Box<'image'>) {
  const inside = new Set(lines.filter(({ box }) => intersection(box, window)));
  const own = [...inside];
  const needed = lines.filter((line) => inside.has(line) || own.some((other) => bearsOn(line, other)));
  return { inside, needed };
}

/** The unread lines, and every read line outside the front window that one of them might yet show to be a secret. */
export function undecidedLines(lines: readonly FoundLine[], front: ReadonlySet<FoundLine>): Set<FoundLine> {
  const undecided = new Set(lines.filter(({ read }) => !read));
  let rest = lines.filter((line) => line.read && !front.has(line));
  // The set grows as it is walked, since a key block or a list of codes passes its label on from row to row.
  for (const other of undecided) {
    for (const line of rest) if (bearsOn(other, line)) undecided.add(line);
    rest = rest.filter((line) => !undecided.has(line));
  }
  return undecided;
}
