import {
  type Box,
  contains,
  convertBox,
  convertPoint,
  type Point,
  type Screen,
} from '@screen-companion/pointing';
import type { Backend } from './backends/backend.ts';

/** The desktop, and what the system's coordinates count on it. */
export interface Layout {
  screens: readonly Screen[];
  units: Backend['units'];
}

/** Where a box of one screen's pixels is, in the system's coordinates. */
export function toSystem(pixels: Box<'image'>, screen: Screen, layout: Layout): Box {
  const whole = { x: 0, y: 0, width: screen.width * screen.scale, height: screen.height * screen.scale };
  if (layout.units === 'points') return convertBox<'image', 'desktop'>(pixels, whole, screen);
  const { x, y } = systemBox(screen, layout);
  return { x: x + pixels.x, y: y + pixels.y, width: pixels.width, height: pixels.height };
}

/** A point in the system's coordinates as desktop units, if it is on a screen. */
export function fromSystem(point: Point, layout: Layout): Point | undefined {
  const screen = layout.screens.find((each) => contains(systemBox(each, layout), point));
  return screen && convertPoint<'desktop', 'desktop'>(point, systemBox(screen, layout), screen);
}

/** In pixels, a screen's corner is measured at the least scale of all, so that screens of mixed scales never overlap. */
function systemBox(screen: Screen, { screens, units }: Layout): Box {
  if (units === 'points') return screen;
  const least = Math.min(...screens.map(({ scale }) => scale));
  return {
    x: Math.round(screen.x * least),
    y: Math.round(screen.y * least),
    width: screen.width * screen.scale,
    height: screen.height * screen.scale,
  };
}
