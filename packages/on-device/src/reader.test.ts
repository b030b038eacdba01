import { readFile } from 'node:fs/promises';
import { type Bitmap, type Box, imageBox } from '@screen-companion/pointing';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { createOnDevice, decodeImage } from './index.ts';

const { reader, close } = createOnDevice();
afterAll(close);

const { signal } = new AbortController();
const png = await readFile(new URL('./fixtures/controls.png', import.meta.url));
const pixels = await decodeImage(png, 'controls.png');
const CODE = 'const maxWindow = await loadSettings(userName, 42);';
const CONTROLS = [
  'File',
  'Edit',
  'View',
  'Help',
  'Cancel',
  'Save as',
  'Reset Token',
  'Region',
  'Total',
  'North',
  '1845',
];

async function readAll(picture: Bitmap, regions: Box<'image'>[] = [imageBox(picture)], scale = 1) {
  const boxes = await reader.detect(picture, { regions, scale, signal });
  const lines = await reader.read(picture, boxes, signal);
  return lines
    .map((line, index) => ({ ...line, box: boxes[index] as Box<'image'> }))
    .filter(({ text }) => text);
}

const textsOf = async (...args: Parameters<typeof readAll>) =>
  (await readAll(...args)).map(({ text }) => text);

test('gives a line for each menu item, button and cell', async () => {
  expect(await textsOf(pixels)).toEqual(expect.arrayContaining(CONTROLS));
});

test('reads faint 9 px text beside strong, a lone digit, and light text with a shadow', async () => {
  expect(await textsOf(pixels)).toEqual(
    expect.arrayContaining(['Faint small print beside strong text', '7', 'Shared Folder']),
  );
});

test('keeps the spaces and capitals of code, and says where each character is', async () => {
  const line = (await readAll(pixels)).find(({ text }) => text === CODE);
  expect(line?.edges).toHaveLength(CODE.length);
  for (const [index, [left, right]] of line?.edges.entries() ?? []) {
    // The line starts at 20, in a font whose characters are 8.43 wide.
    expect(Math.abs((line?.box.x ?? 0) + (left + right) / 2 - (20 + (index + 0.5) * 8.43))).toBeLessThan(5);
  }
});

test('looks only in the regions given, which may reach outside the picture', async () => {
  expect(await textsOf(pixels, [{ x: -20, y: 160.5, width: 900, height: 38 }])).toEqual([CODE]);
  expect(await textsOf(pixels, [{ x: 700, y: 0, width: 10, height: 10 }])).toEqual([]);
});

test('reads a JPEG, and a screen at scale 2', async () => {
  const jpeg = await decodeImage(await sharp(png).jpeg({ quality: 85 }).toBuffer(), 'jpeg');
  expect(await textsOf(jpeg)).toEqual(expect.arrayContaining(CONTROLS));
  const doubled = await decodeImage(await sharp(png).resize(1280).toBuffer(), 'doubled');
  expect(await textsOf(doubled, undefined, 2)).toEqual(expect.arrayContaining([...CONTROLS, CODE]));
});

test('finds each line once where a large picture is cut into tiles', async () => {
  const tiled = sharp(png).extend({ right: 1280, bottom: 280, extendWith: 'repeat' });
  const texts = await textsOf(await decodeImage(await tiled.toBuffer(), 'tiled'));
  for (const text of ['Reset Token', 'North']) expect(texts.filter((each) => each === text)).toHaveLength(6);
});

test.each([
  [1, 1],
  [1, 500],
  [500, 2],
  [7680, 4320],
])('finds nothing in a blank %ix%i picture', async (width, height) => {
  const blank = { data: new Uint8Array(width * height * 4).fill(255), width, height };
  expect(await textsOf(blank)).toEqual([]);
  const boxes = [
    { x: 0, y: 0, width: 1, height: 1 },
    { x: -9, y: -9, width: 2, height: 2 },
  ];
  expect((await reader.read(blank, boxes, signal)).map(({ text }) => text)).toEqual(['', '']);
});

test('stops a read that is cancelled, and the next one works', async () => {
  const boxes = await reader.detect(pixels, { regions: [imageBox(pixels)], scale: 1, signal });
  const cancel = new AbortController();
  const reading = reader.read(pixels, Array(2000).fill(boxes).flat(), cancel.signal);
  setTimeout(() => cancel.abort(new Error('Cancelled.')), 50);
  await expect(reading).rejects.toThrow('Cancelled.');
  expect(await textsOf(pixels)).toContain('Reset Token');
});
