import { areaOf, type Box, intersection, type Space, union } from '@screen-companion/pointing';

/** How much of `box` lies in `other`, from 0 to 1. */
export function shareIn<S extends Space>(box: Box<S>, other: Box<S>): number {
  const shared = intersection(box, other);
  return shared ? areaOf(shared) / areaOf(box) : 0;
}

/** What is left of `box` outside `hole`, as up to four boxes. */
export function subtract(box: Box, hole: Box): Box[] {
  const cut = intersection(box, hole);
  if (!cut) return [box];
  const right = cut.x + cut.width;
  const bottom = cut.y + cut.height;
  return [
    { ...box, height: cut.y - box.y },
    { ...cut, x: box.x, width: cut.x - box.x },
    { ...cut, x: right, width: box.x + box.width - right },
    { ...box, y: bottom, height: box.y + box.height - bottom },
  ].filter(({ width, height }) => width > 0 && height > 0);
}

/** More separate boxes than this are better handled as one, and would take quadratic time to join. */
const MAX_APART = 128;

/** Joins boxes that overlap, until none do. */
export function joinOverlapping<S extends Space>(boxes: readonly Box<S>[]): Box<S>[] {
  const apart: Box<S>[] = [];
  for (let box of boxes) {
    for (let index = apart.length - 1; index >= 0; index--) {
      const other = apart[index] as Box<S>;
      if (!intersection(box, other)) continue;
      box = union(box, other);
      apart.splice(index, 1);
      index = apart.length;
    }
    if (apart.push(box) > MAX_APART) return [boxes.reduce(union)];
  }
  return apart;
}
