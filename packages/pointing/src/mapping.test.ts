import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { contains, convertPoint, imageBox, NORMALIZED_BOX, type Screen } from './geometry.ts';
import { mapPoint, targetAt } from './mapping.ts';

const screens: Screen[] = [
  { index: 0, x: 0, y: 0, width: 1512, height: 982, scale: 2 },
  { index: 1, x: -1920, y: -200, width: 1920, height: 1080, scale: 1 },
  { index: 2, x: 0, y: -1440, width: 2560, height: 1440, scale: 1.5 },
];
const sent = { width: 1280, height: 720 };

it("maps a reduced image's point, and Gemini's, onto mixed screens", () => {
  expect(mapPoint({ x: 640, y: 360, screenIndex: 1, extent: sent }, screens)).toMatchObject({
    x: -960,
    y: 340,
    clamped: false,
  });
  expect(mapPoint({ x: 100, y: 700, screenIndex: 2, extent: sent }, screens)).toMatchObject({
    x: 200,
    y: -40,
  });
  expect(mapPoint({ x: 750, y: 250, screenIndex: 1, extent: NORMALIZED_BOX }, screens)).toMatchObject({
    x: -480,
    y: 70,
  });
});

it('flags a clamped point and an unknown screen', () => {
  expect(mapPoint({ x: -1, y: 42, screenIndex: 0 }, screens)).toMatchObject({ x: 0, y: 42, clamped: true });
  expect(mapPoint({ x: 5, y: 5, screenIndex: 7 }, screens.toReversed())).toMatchObject({
    x: 5,
    y: 5,
    unknownScreen: true,
  });
});

it('comes back within one pixel at every display scale, and never lands on a neighbour', () => {
  const coordinate = fc.integer({ min: -500, max: 4000 });
  const property = fc.property(
    fc.constantFrom(1, 1.25, 1.5, 1.75, 2),
    coordinate,
    coordinate,
    coordinate,
    (scale, left, x, y) => {
      const pixels = { width: 2560, height: 1440 };
      const screen = {
        index: 1,
        x: left,
        y: 0,
        width: pixels.width / scale,
        height: pixels.height / scale,
        scale,
      };
      const mapped = mapPoint({ x, y, screenIndex: 1, extent: pixels }, [screen]);
      const { absoluteX, absoluteY } = targetAt('', screen, mapped, 'estimate');
      expect(contains(screen, { x: absoluteX, y: absoluteY })).toBe(true);
      if (mapped.clamped) return;
      const back = convertPoint({ x: absoluteX, y: absoluteY }, screen, imageBox(pixels));
      expect(Math.max(Math.abs(back.x - x), Math.abs(back.y - y))).toBeLessThanOrEqual(1);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
