import { areaOf, type Box, intersection, type Size, union } from '@screen-companion/pointing';
import type { Sprite } from './sprite.ts';

/** Clears a taskbar or a dock at the bottom, and a menu bar at the top. */
const DOCK_MARGIN = 64;

/** A control that takes more of the screen than this leaves no room beside it, and shows around a card. */
const LARGE_CONTROL_SHARE = 0.4;

/** The area that a card must stay out of, from a target's highlight and its pointer, which comes last. */
export function markedArea(marks: readonly Sprite[], screen: Size): Box[] {
  const boxes = marks.map(({ box }) => box);
  const all = boxes.reduce(union);
  return areaOf(all) > areaOf(screen) * LARGE_CONTROL_SHARE ? boxes.slice(-1) : [all];
}

/**
 * A place on the screen that hides nothing in `taken`: next to `beside` if that is given, and otherwise along
 * the bottom or else the top. `across` is 0.5 for the middle of that edge and 1 for its right end.
 */
export function findPlace(
  { width, height }: Size,
  screen: Box,
  taken: readonly Box[],
  { beside, across = 0.5 }: { beside?: Box; across?: number } = {},
): Box | undefined {
  if (width > screen.width || height > screen.height) return undefined;
  const right = screen.x + screen.width - width;
  const bottom = screen.y + screen.height - height;
  const dock = screen.x + (screen.width - width) * across;
  const corners: [x: number, y: number][] = [];
  if (beside) {
    const middle = beside.x + beside.width / 2;
    corners.push(
      [middle, Math.ceil(beside.y + beside.height)],
      [middle, beside.y - height],
      [Math.ceil(beside.x + beside.width), beside.y],
      [beside.x - width, beside.y],
    );
  }
  const lowest = bottom - DOCK_MARGIN;
  const stacked = taken
    .map(({ y }) => y - height)
    .filter((y) => y < lowest && y > screen.y + screen.height / 3);
  for (const y of [lowest, ...stacked.sort((a, b) => b - a), screen.y + DOCK_MARGIN, bottom, screen.y]) {
    corners.push([dock, y]);
  }
  // Whole units keep the text sharp.
  return corners
    .map(([x, y]) => ({
      x: Math.max(screen.x, Math.floor(Math.min(x, right))),
      y: Math.max(screen.y, Math.floor(Math.min(y, bottom))),
      width,
      height,
    }))
    .find((box) => !taken.some((other) => intersection(box, other)));
}
