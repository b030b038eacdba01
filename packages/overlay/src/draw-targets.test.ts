import { BRAND_COLOR } from '@screen-companion/drawing';
import { type Box, centerOf, type Point, type Screen, type Size, targetAt } from '@screen-companion/pointing';
import { expect, it } from 'vitest';
import { loadSkia } from './canvas.ts';
import { drawTargets } from './draw-targets.ts';

const GREY = '#808080';

async function draw(size: Size, places: (Box | Point)[], caption?: string, on?: Screen) {
  const screen = on ?? { index: 0, x: 0, y: 0, ...size, scale: 1 };
  const data = Buffer.alloc(size.width * size.height * 4, Uint8Array.of(128, 128, 128, 255));
  const targets = places.map((place) => targetAt('', screen, place, 'width' in place ? 'ocr' : 'estimate'));
  const { createCanvas, loadImage } = await loadSkia();
  const image = await loadImage(Buffer.from(await drawTargets({ ...size, data }, screen, targets, caption)));
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const pixels = ({ x, y, width, height }: Box) => Buffer.from(pen.getImageData(x, y, width, height).data);
  const colorAt = (x: number, y: number) =>
    `#${pixels({ x, y, width: 1, height: 1 }).toString('hex', 0, 3).toUpperCase()}`;
  return { size: { width: image.width, height: image.height }, pixels, colorAt };
}

it.each([
  [1, 1],
  [3, 900],
  [900, 3],
  [3840, 2160],
])('keeps a size of %i by %i, with the tip on a target in the far corner', async (width, height) => {
  const picture = await draw({ width, height }, [{ x: width - 1, y: height - 1 }], 'Click here.');
  expect(picture.size).toEqual({ width, height });
  expect(picture.colorAt(width - 1, height - 1)).toBe(BRAND_COLOR);
});

it('outlines a control, and puts a wide ring around an estimate', async () => {
  const { colorAt } = await draw({ width: 800, height: 600 }, [
    { x: 100, y: 100, width: 120, height: 30 },
    { x: 500, y: 300 },
  ]);
  expect([colorAt(160, 115), colorAt(95, 115), colorAt(500, 300), colorAt(456, 300)]).toEqual(
    Array(4).fill(BRAND_COLOR),
  );
  expect([colorAt(100, 100), colorAt(480, 300)]).toEqual([GREY, GREY]);
});

it.each([1, 1.25, 1.5, 1.75, 2])(
  'finds the target’s pixel on a screen away from the origin, at scale %d',
  async (scale) => {
    const screen = { index: 2, x: -800, y: -200, width: 800, height: 600, scale };
    const { colorAt } = await draw(
      { width: 800 * scale, height: 600 * scale },
      [{ x: -400, y: 100 }],
      '',
      screen,
    );
    expect(colorAt(400 * scale, 300 * scale)).toBe(BRAND_COLOR);
    expect(colorAt(400 * scale - 3, 300 * scale - 3)).not.toBe(BRAND_COLOR);
  },
);

it('adds a caption that hides none of the targets', async () => {
  const whole = { x: 0, y: 0, width: 500, height: 400 };
  const controls = [60, 140].map((y) => ({ x: 200, y, width: 200, height: 30 }));
  const bare = await draw(whole, controls);
  const captioned = await draw(whole, controls, 'A long answer. '.repeat(40));
  expect(captioned.pixels(whole).equals(bare.pixels(whole))).toBe(false);
  for (const control of controls) {
    expect(captioned.pixels(control).equals(bare.pixels(control))).toBe(true);
    expect(captioned.colorAt(centerOf(control).x, centerOf(control).y)).toBe(BRAND_COLOR);
  }
});
