import { type Box, grow, intersection, type Point, type Screen } from '@screen-companion/pointing';
import { BRAND_COLOR, fill, type Pen, type Sprite, shade, stroke } from './sprite.ts';

const CORNERS = [
  [0, 0],
  [3.5, 28],
  [11.5, 20.5],
  [22, 19],
] as const;

/** From the tip, with the edge and the shadow. */
const BOUNDS = { x: -5, y: -4, width: 37, height: 44 };

/** The same in steps, narrow at the tip, so that little of the control counts as hidden. */
const STEPS = [
  { x: -5, y: -4, width: 16, height: 7 },
  { x: -5, y: 3, width: 24, height: 7 },
  { x: -5, y: 10, width: 37, height: 30 },
];

/** How far the pointer can reach from its tip, whichever way it faces. */
const POINTER_REACH = BOUNDS.y + BOUNDS.height;

/** The pointer with its tip at `tip`, turned so that all of it is on the screen when it is at `rest`. */
export function pointerSprite(screen: Screen, tip: Point, rest = tip, restScreen = screen): Sprite {
  const across = facing(rest.x - restScreen.x, restScreen.width);
  const down = facing(rest.y - restScreen.y, restScreen.height);
  const place = ({ x, y, width, height }: Box): Box => ({
    x: tip.x + (across > 0 ? x : -x - width),
    y: tip.y + (down > 0 ? y : -y - height),
    width,
    height,
  });
  const trace = (pen: Pen, right: number, below: number) => {
    pen.beginPath();
    for (const [x, y] of CORNERS) pen.lineTo(x + right, y + below);
    pen.closePath();
  };
  // What hung over onto the next screen would be drawn there at the wrong scale.
  const box = intersection(place(BOUNDS), screen) ?? place(BOUNDS);
  return {
    id: 'pointer',
    box,
    screen,
    // Moving the picture rounds its place to a pixel, so it is painted afresh where it rests.
    look: `${[across, down, Math.round(tip.x - box.x), Math.round(tip.y - box.y), tip === rest && [tip.x, tip.y]]}`,
    opacity: 1,
    covers: STEPS.map(place),
    paint(pen) {
      // From the middle of the target's own pixel, which so has the brand colour whichever way the pointer faces.
      pen.translate(tip.x + 0.5 / screen.scale, tip.y + 0.5 / screen.scale);
      pen.scale(across, down);
      trace(pen, 2, 4);
      shade(pen, 6.5);
      trace(pen, 0, 0);
      stroke(pen, '#fff', 5.6);
      fill(pen, BRAND_COLOR);
      stroke(pen, BRAND_COLOR, 2.6);
    },
  };
}

/** Everywhere that the pointer could be drawn around a tip. */
export function aroundTip({ x, y }: Point): Box {
  return grow({ x, y, width: 0, height: 0 }, POINTER_REACH);
}

function facing(offset: number, length: number): number {
  return offset + POINTER_REACH > length && offset > length / 2 ? -1 : 1;
}
