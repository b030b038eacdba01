import {
  type Box,
  grow,
  intersection,
  type Point,
  type Screen,
  type Target,
} from '@screen-companion/pointing';
import { BRAND_COLOR, type Sprite, shade, stroke, traceBox } from './sprite.ts';

/** From the control to the middle of the line, so that the line's white edge clears the control's corners. */
const GAP = 5;
const CORNER_RADIUS = 7;
/** An estimate can be this far from the control. */
const ESTIMATE_RADIUS = 44;
/** Half of the line, with its white edge. */
const HALF_WIDTH = 3;
const SHADOW_REACH = 7;

/** Where a target is on the desktop. */
export function tipOf(target: Target): Point {
  return { x: target.absoluteX, y: target.absoluteY };
}

/**
 * An outline around the control, or a wide ring around an estimate. It is four strips around a hole, so
 * that the sprites stay small around a large control, and the control itself is never under one.
 */
export function highlightSprites(screen: Screen, target: Target, opacity: number): Sprite[] {
  const control = target.source !== 'estimate' && target.box;
  const radius = control ? CORNER_RADIUS : ESTIMATE_RADIUS;
  const line = control
    ? intersection(grow(control, GAP), grow(screen, -HALF_WIDTH))
    : grow({ ...tipOf(target), width: 0, height: 0 }, radius);
  if (!line) return [];
  // A rounded corner cuts 0.3 of its radius into the box.
  const inset = Math.min(radius * 0.3 + HALF_WIDTH - 0.2, line.width / 2, line.height / 2);
  return strips(grow(line, SHADOW_REACH), grow(line, -inset)).flatMap((strip, side): Sprite | [] => {
    const box = intersection(strip, screen);
    if (!box) return [];
    return {
      id: `highlight${side}`,
      box,
      screen,
      look: JSON.stringify(line),
      opacity,
      paint(pen) {
        traceBox(pen, grow({ ...line, y: line.y + 1 }, 2), radius + 2);
        shade(pen, SHADOW_REACH - 3);
        traceBox(pen, line, radius);
        stroke(pen, '#fff', 2 * HALF_WIDTH);
        stroke(pen, BRAND_COLOR, 4);
      },
    };
  });
}

function strips(outer: Box, hole: Box): Box[] {
  const side = hole.x - outer.x;
  return [
    { ...outer, height: side },
    { ...outer, y: hole.y + hole.height, height: side },
    { ...hole, x: outer.x, width: side },
    { ...hole, x: hole.x + hole.width, width: side },
  ];
}
