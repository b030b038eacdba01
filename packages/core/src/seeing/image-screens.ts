import type { Bitmap } from '@screen-companion/pointing';
import type { Screens } from '../ports/index.ts';

/** A still picture as the screen: screen 0 at the origin, in its own pixels. */
export function imageScreens(image: Bitmap): Screens {
  const screen = { index: 0, x: 0, y: 0, width: image.width, height: image.height, scale: 1 };
  return { capture: async ({ pixels }) => [{ screen, ...(pixels && { pixels: image }) }] };
}
