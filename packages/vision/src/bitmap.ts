import {
  type Bitmap,
  type Box,
  convertBox,
  imageBox,
  intersection,
  type Screen,
  type Size,
} from '@screen-companion/pointing';
import type { Pace } from './pace.ts';

/** Opaque dark slate, as one little-endian RGBA word. */
const MASK_COLOUR = 0xff3a302b | 0;
/** Rows handled between two calls of a {@link Pace}: about a millisecond's work at 4K. */
const BAND_ROWS = 64;

/** A bitmap with one number for each pixel, which is four times quicker to compare and copy. */
export interface Raster extends Bitmap {
  words: Int32Array;
}

/** Shares the bitmap's memory, unless that does not start on a word. */
export function rasterOf({ data, width, height }: Bitmap): Raster {
  const aligned = data.byteOffset % 4 ? new Uint8Array(data) : data;
  const words = new Int32Array(aligned.buffer, aligned.byteOffset, width * height);
  return { data: aligned, width, height, words };
}

const blank = ({ width, height }: Size) =>
  rasterOf({ data: new Uint8Array(width * height * 4), width, height });

/** Every pixel that a box touches, or `undefined` if it is outside the picture. */
export function wholePixels(box: Box<'image'>, size: Size): Box<'image'> | undefined {
  // Conversions leave errors in the last digits, which must not add a pixel.
  const x = Math.floor(box.x + 1e-6);
  const y = Math.floor(box.y + 1e-6);
  const width = Math.ceil(box.x + box.width - 1e-6) - x;
  return intersection({ x, y, width, height: Math.ceil(box.y + box.height - 1e-6) - y }, imageBox(size));
}

/** The pixels under a part of the desktop, in a picture that spans `screen`. */
export function pixelsUnder(box: Box, screen: Screen, size: Size): Box<'image'> | undefined {
  return wholePixels(convertBox(box, screen, imageBox(size)), size);
}

/** Horizontal bands that make up a picture, with a pause before each. */
async function* bandsOf({ width, height }: Size, pace: Pace): AsyncGenerator<Box<'image'>> {
  for (let y = 0; y < height; y += BAND_ROWS) {
    await pace();
    yield { x: 0, y, width, height: Math.min(BAND_ROWS, height - y) };
  }
}

/** Copies `box` of one picture into another, by default to the same place. */
export function copyBox(from: Raster, to: Raster, box: Box<'image'>, x = box.x, y = box.y): void {
  for (let row = 0; row < box.height; row++) {
    const start = (box.y + row) * from.width + box.x;
    to.words.set(from.words.subarray(start, start + box.width), (y + row) * to.width + x);
  }
}

/** A part of a picture, in memory of its own. */
export function crop(pixels: Raster, box: Box<'image'>): Raster {
  const part = blank(box);
  copyBox(pixels, part, box, 0, 0);
  return part;
}

/** A whole picture in memory of its own, copied without stalling the event loop. */
export async function copyOf(pixels: Raster, pace: Pace): Promise<Raster> {
  const copy = blank(pixels);
  for await (const band of bandsOf(pixels, pace)) copyBox(pixels, copy, band);
  return copy;
}

/** Paints solid boxes, in place. */
export function paint(pixels: Raster, screen: Screen, masks: readonly { box: Box }[]): void {
  for (const mask of masks) {
    const box = pixelsUnder(mask.box, screen, pixels);
    for (let row = 0; box && row < box.height; row++) {
      const start = (box.y + row) * pixels.width + box.x;
      pixels.words.fill(MASK_COLOUR, start, start + box.width);
    }
  }
}

/** Whether `box` of `now` shows exactly what `before`, of the same size, showed `down` pixels higher. */
export function sameIn(before: Raster, now: Raster, box: Box<'image'>, down = 0): boolean {
  const { x, y, width, height } = box;
  if (Math.min(y, y - down) < 0 || Math.max(y, y - down) + height > now.height) return false;
  for (let row = y; row < y + height; row++) {
    const start = row * now.width + x;
    if (!sameRun(before.words, now.words, start, start + width, down * now.width)) return false;
  }
  return true;
}

/** Apart from its caller, whose boxes come in many shapes, so that the engine compiles it once and keeps it. */
function sameRun(old: Int32Array, words: Int32Array, start: number, end: number, shift: number): boolean {
  for (let at = start | 0; at < end; at++) if (words[at] !== old[(at - shift) | 0]) return false;
  return true;
}

/** Whether two pictures of one size are equal. */
export async function samePicture(before: Raster, now: Raster, pace: Pace): Promise<boolean> {
  for await (const band of bandsOf(now, pace)) if (!sameIn(before, now, band)) return false;
  return true;
}

/** Stirs one pixel into a 32-bit hash. The shift carries high bits down, so that changes in blue cannot cancel. */
export function stir(hash: number, word: number, multiplier = 0x9e3779b1): number {
  const mixed = Math.imul(hash ^ word, multiplier);
  return mixed ^ (mixed >>> 15);
}

/** The size of a box and 64 bits of hash of its pixels, wherever it is. */
export function fingerprint({ words, width }: Raster, box: Box<'image'>): string {
  let first = 1;
  let second = 2;
  for (let row = box.y; row < box.y + box.height; row++) {
    for (let at = row * width + box.x, end = at + box.width; at < end; at++) {
      first = stir(first, words[at] as number);
      second = stir(second, words[at] as number, 0x85ebca6b);
    }
  }
  return `${box.width} ${box.height} ${first} ${second}`;
}
