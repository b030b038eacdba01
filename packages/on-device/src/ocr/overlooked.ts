import { findBlobs } from './blobs.ts';
import { blank } from './grey.ts';
import type { Area, Grey } from './models.ts';
import type { Pace } from './pace.ts';

/** In grey levels from one pixel to the next: what counts as a stroke's side, and what the sharpest must reach. */
const LEAST_JUMP = 8;
const LEAST_PEAK = 12;
/** The sides of strokes this near on a row are one word. */
const WORD_GAP = 12;
/** The heights of text that is looked for. A longer upright is a rule. */
const HEIGHTS = { least: 5, most: 36 };

/** Marks, on one row, what lies between the sides of strokes. */
function markRow({ data, width }: Grey, y: number, { x, width: across }: Area, words: Uint8Array): void {
  const jumpAt = (at: number) => Math.abs((data[at] as number) - (data[at - 1] as number));
  const runsOn = (at: number, stride: number) => {
    let rows = 1;
    while (rows <= HEIGHTS.most / 2 && jumpAt(at + rows * stride) >= LEAST_JUMP) rows++;
    return rows > HEIGHTS.most / 2;
  };
  let last = -Infinity;
  let lastJump = 0;
  for (let column = 1, at = y * width + x + 1; column < across; column++, at++) {
    if (words[column]) {
      words[column] = 0;
      continue;
    }
    const jump = jumpAt(at);
    if (jump < LEAST_JUMP || runsOn(at, width) || runsOn(at, -width)) continue;
    if (column - last <= WORD_GAP) words.fill(Math.max(jump, lastJump), last, column);
    last = column;
    lastJump = jump;
  }
}

/**
 * Marks whatever looks like a word in an area, outside the lines already `taken`. The detector overlooks lone
 * characters and faint text beside strong, and text that is not found is not covered. Boxes are from the area's corner.
 */
export async function findOverlooked(picture: Grey, area: Area, taken: Area[], pace: Pace): Promise<Area[]> {
  // It starts as the pixels to skip, which `markRow` clears as it passes them.
  const words = blank(area.width, area.height);
  for (const { x, y, width, height } of taken) {
    for (let row = y; row < y + height; row++)
      words.data.fill(1, row * area.width + x, row * area.width + x + width);
  }
  for (let y = 0; y < area.height; y++) {
    if (y % 32 === 0) await pace();
    markRow(picture, area.y + y, area, words.data.subarray(y * area.width, (y + 1) * area.width));
  }
  return (await findBlobs(words, LEAST_JUMP, pace))
    .filter(({ height, peak }) => peak >= LEAST_PEAK && height >= HEIGHTS.least && height <= HEIGHTS.most)
    .map(({ x, y, width, height }) => ({
      x,
      y: y + (height >> 2),
      width,
      height: height - 2 * (height >> 2),
    }));
}
