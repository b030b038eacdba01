import { areaOf, type Box, grow, imageBox, intersection, type Size } from '@screen-companion/pointing';
import { type Brightness, commonestLevel } from './brightness.ts';

/** An area of one colour that has an edge all round, such as a button's face. */
export interface Surface {
  box: Box<'image'>;
  level: number;
}

/** Levels of grey within which a face is one colour. The faintest borders in use differ by a little more. */
const SAME_LEVEL = 7;

/** Text and icons take up some of a face, but a shape that fills less of its box than this is no rectangle. */
const MIN_FILL = 0.45;

/** Longer than any stroke of a letter, and shorter than the straight part of a small button's edge. */
const EDGE_SAMPLES = 18;

/**
 * Whether a straight edge crosses above (-1) or below (1) a seed. Most text lies on the open page, which this shows
 * far sooner than a flood does.
 */
function hasEdge(
  brightness: Brightness,
  seed: Box<'image'>,
  level: number,
  way: number,
  reach: number,
): boolean {
  const left = Math.max(seed.x + ((seed.width - EDGE_SAMPLES) >> 1), 0);
  const right = Math.min(left + EDGE_SAMPLES, brightness.width);
  const start = way < 0 ? seed.y : seed.y + seed.height - 1;
  for (let y = start; Math.abs(y - start) < reach; y += way) {
    if (y < 0 || y >= brightness.height) return true;
    let x = left;
    while (x < right && Math.abs(brightness.at(x, y) - level) > SAME_LEVEL) x++;
    if (x === right) return true;
  }
  return false;
}

/** Floods outwards from the background of `seed`. Gives nothing once the flood is larger than `limit`. */
export function surfaceAt(brightness: Brightness, seed: Box<'image'>, limit: Size): Surface | undefined {
  const reach = intersection(
    grow(seed, Math.ceil(limit.width), Math.ceil(limit.height)),
    imageBox(brightness),
  );
  if (!reach || areaOf(seed) === 0) return undefined;
  const level = commonestLevel(brightness, seed);
  if (![-1, 1].every((way) => hasEdge(brightness, seed, level, way, limit.height))) return undefined;
  const seen = new Uint8Array(areaOf(reach));
  const indexOf = (x: number, y: number) => (y - reach.y) * reach.width + x - reach.x;
  const isOpen = (x: number, y: number) =>
    !seen[indexOf(x, y)] && Math.abs(brightness.at(x, y) - level) <= SAME_LEVEL;
  const pending: number[] = [];
  const queueRow = (from: number, to: number, y: number) => {
    if (y < reach.y || y >= reach.y + reach.height) return;
    for (let x = from, wasOpen = false; x <= to; x++) {
      const open = isOpen(x, y);
      if (open && !wasOpen) pending.push(x, y);
      wasOpen = open;
    }
  };
  for (let y = seed.y; y < seed.y + seed.height; y++) queueRow(seed.x, seed.x + seed.width - 1, y);

  let [left, top, right, bottom, filled] = [Infinity, Infinity, -1, -1, 0];
  while (pending.length > 0) {
    const y = pending.pop() ?? 0;
    let from = pending.pop() ?? 0;
    if (!isOpen(from, y)) continue;
    let to = from;
    while (from > reach.x && isOpen(from - 1, y)) from--;
    while (to < reach.x + reach.width - 1 && isOpen(to + 1, y)) to++;
    seen.fill(1, indexOf(from, y), indexOf(to, y) + 1);
    filled += to - from + 1;
    left = Math.min(left, from);
    right = Math.max(right, to);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
    if (right - left >= limit.width || bottom - top >= limit.height) return undefined;
    queueRow(from, to, y - 1);
    queueRow(from, to, y + 1);
  }
  const box = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  return filled > 0 && filled >= areaOf(box) * MIN_FILL ? { box, level } : undefined;
}
