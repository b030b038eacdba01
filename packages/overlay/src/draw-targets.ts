import { paintSprite, pixelsOf, stillSprites } from '@screen-companion/drawing';
import {
  type Bitmap,
  type Box,
  convertBox,
  convertPoint,
  type Screen,
  type Target,
} from '@screen-companion/pointing';
import { loadSkia } from './canvas.ts';

/** A larger picture is looked at reduced, so what is drawn on it grows in proportion. */
const VIEWING_SIZE = { width: 1440, height: 810 };

/**
 * A PNG of `pixels`, which span `screen`, with a pointer and a highlight on each of that screen's targets and a
 * caption that hides none of them. It needs no display and no installed font.
 */
export async function drawTargets(
  pixels: Bitmap,
  screen: Screen,
  targets: readonly Target[],
  caption?: string,
): Promise<Uint8Array> {
  const { createCanvas, ImageData } = await loadSkia();
  const { width, height, data } = pixels;
  const picture = createCanvas(width, height);
  const pen = picture.getContext('2d');
  pen.putImageData(
    new ImageData(new Uint8ClampedArray(data.buffer, data.byteOffset, data.length), width, height),
    0,
    0,
  );

  const scale = Math.max(
    1,
    width / screen.width,
    Math.min(width / VIEWING_SIZE.width, height / VIEWING_SIZE.height),
  );
  const sheet = { index: screen.index, x: 0, y: 0, width: width / scale, height: height / scale, scale };
  const onSheet = targets
    .filter(({ screenIndex }) => screenIndex === screen.index)
    .map((target) => moveTarget(target, screen, sheet));
  for (const sprite of stillSprites(pen, sheet, onSheet, caption)) {
    const place = pixelsOf(sprite);
    const canvas = createCanvas(place.width, place.height);
    paintSprite(canvas.getContext('2d'), sprite);
    pen.drawImage(canvas, place.x, place.y);
  }
  return picture.encode('png');
}

function moveTarget(target: Target, from: Box, to: Box): Target {
  const { x, y } = convertPoint<'desktop', 'desktop'>({ x: target.absoluteX, y: target.absoluteY }, from, to);
  return { ...target, x, y, absoluteX: x, absoluteY: y, box: target.box && convertBox(target.box, from, to) };
}
