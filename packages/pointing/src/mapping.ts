import {
  type Box,
  centerOf,
  convertPoint,
  imageBox,
  type Point,
  type Screen,
  type Size,
} from './geometry.ts';
import type { Target } from './scene.ts';

/** A point placed on the desktop, and how far to trust it. */
export interface MappedPoint extends Point {
  /** It was outside its screen, and was moved to the edge. */
  clamped: boolean;
  /** How far outside it was, as a share of the screen's side. */
  overshoot: number;
  /** No screen has its index, so it was put on screen 0, or failing that the first. */
  unknownScreen: boolean;
}

/** The far edge belongs to the next screen, so the last unit of this one is the limit. */
function clampTo(screen: Box, { x, y }: Point): Point {
  return {
    x: Math.max(screen.x, Math.min(x, screen.x + screen.width - 1)),
    y: Math.max(screen.y, Math.min(y, screen.y + screen.height - 1)),
  };
}

/**
 * Places a point of one screen on the desktop. It is measured across `extent`, such as a reduced image or
 * `NORMALIZED_BOX`; by default, in the screen's own units.
 */
export function mapPoint(
  point: { x: number; y: number; screenIndex: number; extent?: Size },
  screens: readonly Omit<Screen, 'scale'>[],
): MappedPoint {
  const named = screens.find(({ index }) => index === point.screenIndex);
  const screen = named ?? screens.find(({ index }) => index === 0) ?? screens[0];
  if (!screen) return { x: point.x, y: point.y, clamped: false, overshoot: 0, unknownScreen: true };
  const placed = convertPoint<'image', 'desktop'>(point, imageBox(point.extent ?? screen), screen);
  const inside = clampTo(screen, placed);
  const overshoot = Math.max(
    Math.abs(placed.x - inside.x) / screen.width,
    Math.abs(placed.y - inside.y) / screen.height,
  );
  return { ...inside, clamped: overshoot > 0, overshoot, unknownScreen: !named };
}

/** The target for a control's box or a bare point, in whole desktop units and never off its screen. */
export function targetAt(
  label: string,
  screen: Screen,
  place: Box | Point,
  source: Target['source'],
): Target {
  const { round } = Math;
  const box = 'width' in place ? place : undefined;
  const middle = box ? centerOf(box) : place;
  const { x, y } = clampTo(screen, { x: round(middle.x), y: round(middle.y) });
  return {
    label,
    screenIndex: screen.index,
    x: x - screen.x,
    y: y - screen.y,
    absoluteX: x,
    absoluteY: y,
    box: box
      ? { x: round(box.x), y: round(box.y), width: round(box.width), height: round(box.height) }
      : null,
    source,
  };
}
