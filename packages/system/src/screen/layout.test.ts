import { intersection } from '@screen-companion/pointing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeMonitors, toDesktop, toNative } from './layout.ts';

const scales = fc.constantFrom(1, 1.25, 1.5, 1.75, 2);
const RECTS = [
  { x: 0, y: 0, width: 2560, height: 1440 },
  { x: -1920, y: -200, width: 1920, height: 1080 },
  { x: 300, y: -2160, width: 3840, height: 2160 },
  { x: 2560, y: 7, width: 1366, height: 768 },
];

test('at any mix of scales, screens do not overlap and a pixel maps back to itself', () => {
  const property = fc.property(fc.tuple(scales, scales, scales, scales), fc.nat(767), (mix, offset) => {
    const placed = placeMonitors(
      RECTS.map((rect, id) => ({ id, rect, scale: mix[id] ?? 1, unit: mix[id] ?? 1 })),
    );
    const screens = placed.map(({ screen }) => screen);
    for (const each of placed) {
      const pixel = { x: each.monitor.rect.x + offset, y: each.monitor.rect.y + offset };
      const back = toNative(
        toDesktop({ ...pixel, width: 1, height: 1 }, each),
        each.screen,
        screens,
        'win32',
      );
      expect(back).toEqual({ x: expect.closeTo(pixel.x), y: expect.closeTo(pixel.y) });
      for (const other of screens.slice(each.screen.index + 1)) {
        const { width = 0, height = 0 } = intersection(each.screen, other) ?? {};
        expect(Math.min(width, height)).toBeCloseTo(0);
      }
    }
  });
  fc.assert(property, { seed: 1 });
});

test("macOS's points are desktop units as they are", () => {
  const rect = { x: -1512, y: 98, width: 1512, height: 982 };
  expect(placeMonitors([{ id: 7, rect, scale: 2, unit: 1 }])[0]?.screen).toEqual({
    index: 0,
    ...rect,
    scale: 2,
  });
});
