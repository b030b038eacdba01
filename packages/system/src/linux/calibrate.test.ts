import { expect, test } from 'vitest';
import { calibrate } from './calibrate.ts';

const ACTUAL = { x: 800, y: 400, width: 800, height: 600 };

test.each([
  ['pixels on a scaled screen', ACTUAL, 2, 1],
  ['halves, with a shadow around the window', { x: 374, y: 177, width: 452, height: 352 }, 1.75, 2],
  ["the desktop's own odd scale", { x: 600, y: 300, width: 600, height: 450 }, 4 / 3, 4 / 3],
])('knows a toolkit that reports %s', (_, reported, screenScale, scale) => {
  expect(calibrate(reported, ACTUAL, screenScale)).toEqual({ from: 'screen', origin: { x: 0, y: 0 }, scale });
});

test('places a window that does not know where it is, below its title bar', () => {
  const reported = { x: 0, y: 0, width: 399, height: 284 };
  expect(calibrate(reported, ACTUAL, 2)).toEqual({ from: 'window', origin: { x: 801, y: 431 }, scale: 2 });
});
