import { expect, test } from 'vitest';
import { seeBeneath } from './beneath.ts';
import { placeMonitors } from './layout.ts';
import type { NativeWindow, Rect } from './survey.ts';

const placed = placeMonitors([
  { id: 0, rect: { x: 0, y: 0, width: 1500, height: 900 }, scale: 1.5, unit: 1.5 },
]);
const MARK = { x: 101, y: 100, width: 20, height: 10 };
const WHOLE = { x: 0, y: 0, width: 1500, height: 900 };

const window = (id: string, rect: Rect, seeThrough = false): NativeWindow => ({
  id,
  rect,
  seeThrough,
  pid: 1,
  app: id,
  title: id,
  focused: false,
});

async function grabsFor(...windows: NativeWindow[]) {
  const grabs: [string, Rect][] = [];
  for (const monitor of placed)
    await seeBeneath([MARK], monitor, windows, async (id, rect) => void grabs.push([id, rect]));
  return grabs;
}

test('what the overlay hides is taken in whole pixels from the front window there', async () => {
  const aside = window('aside', { ...WHOLE, x: 800 });
  expect(await grabsFor(aside, window('editor', WHOLE), window('desktop', WHOLE))).toEqual([
    ['editor', { x: 151, y: 150, width: 31, height: 15 }],
  ]);
});

test('nothing is taken where the user would see more than one window, or none', async () => {
  expect(await grabsFor(window('dialog', { ...WHOLE, x: 160 }), window('editor', WHOLE))).toEqual([]);
  expect(await grabsFor(window('menu', WHOLE, true), window('editor', WHOLE))).toEqual([]);
  expect(await grabsFor()).toEqual([]);
});
