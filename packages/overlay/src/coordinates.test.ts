import { targetAt } from '@screen-companion/pointing';
import { expect, it } from 'vitest';
import { appKitFrames } from './backends/macos.ts';
import { fromSystem, toSystem } from './coordinates.ts';
import { mayHaveChanged } from './screen-changes.ts';

const LAPTOP = { index: 0, x: 0, y: 0, width: 1440, height: 900, scale: 2 };
/** Its corner is at pixel (2880, -250). */
const RIGHT = { index: 1, x: 2304, y: -200, width: 1536, height: 864, scale: 1.25 };
const screens = [LAPTOP, RIGHT];
const PIXELS = { x: 125, y: 250, width: 50, height: 25 };

it('places a window in physical pixels among screens of mixed scales, and finds the mouse again', () => {
  const layout = { screens, units: 'pixels' } as const;
  expect(toSystem(PIXELS, RIGHT, layout)).toEqual({ x: 3005, y: 0, width: 50, height: 25 });
  expect(fromSystem({ x: 3005, y: 0 }, layout)).toEqual({ x: 2404, y: 0 });
  expect(fromSystem({ x: 2800, y: 100 }, layout)).toEqual({ x: 1400, y: 50 });
});

it('gives AppKit whole points from the bottom left, with the picture on the display’s pixels', () => {
  const box = toSystem(PIXELS, LAPTOP, { screens, units: 'points' });
  expect(appKitFrames(box, 900)).toEqual({
    window: { x: 62, y: 762, width: 26, height: 13 },
    picture: { x: 0.5, y: 0.5, width: 25, height: 12.5 },
  });
});

it('lists the screens again for a point on one that is new or has moved', () => {
  const event = {
    type: 'point',
    index: 0,
    target: targetAt('', RIGHT, { x: 2500, y: 100 }, 'estimate'),
  } as const;
  const layouts = [screens, [LAPTOP], [LAPTOP, { ...RIGHT, y: 0 }]];
  expect(layouts.map((known) => mayHaveChanged(known, event, 0))).toEqual([false, true, true]);
});
