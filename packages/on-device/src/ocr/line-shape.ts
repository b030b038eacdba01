import { grow, imageBox } from '@screen-companion/pointing';
import { columnContrasts, inkSpans, inkThreshold, type Span } from './columns.ts';
import { within } from './grey.ts';
import type { Area, Grey } from './models.ts';

/** A column that jumps in this share of the rows around a line is an upright rule, and no glyph. */
const RULED_SHARE = 0.7;
/** The edges of enlarged text are several pixels wide, so a jump is measured across one pixel for this many rows. */
const ROWS_A_STRIDE = 32;
/** A mark lower than this cannot hold two lines. */
const LEAST_DOUBLE_HEIGHT = 12;

/** The ink around one of the detector's marks. It takes no colour for the background, which may change along a line. */
export interface LineShape {
  top: number;
  bottom: number;
  /** The glyphs in those rows, across the whole picture. */
  spans: Span[];
  /** Whether it has plain paper above and below it, as a speck in a photograph has not. */
  isClear: boolean;
  /** A row of paper inside the mark, where the detector ran two close lines together. */
  divide: number | undefined;
  /** Whether a rule, or the edge of a fill, runs down between two columns. */
  isBordered(left: number, right: number): boolean;
}

const jumpAt = (data: Uint8Array, at: number, stride = 1) =>
  Math.abs((data[at] as number) - (data[at - stride] as number));

/** How many times the shade jumps along each row, leaving out the upright rules that cross them all. */
function jumpsByRow({ data, width, height }: Grey, { left, right }: Span, threshold: number): number[] {
  const counts = new Int32Array(height);
  const stride = Math.ceil(height / ROWS_A_STRIDE);
  for (let x = left + stride; x < right; x++) {
    let ruled = 0;
    for (let at = x; at < data.length; at += width) if (2 * jumpAt(data, at, stride) >= threshold) ruled++;
    if (!ruled || ruled >= height * RULED_SHARE) continue;
    for (let y = 0; y < height; y++)
      if (jumpAt(data, y * width + x, stride) >= threshold) (counts[y] as number)++;
  }
  return [...counts];
}

/** How many of these rows, counted outward from a line's middle and at most `most`, are still its ink. */
function extent(rows: number[], most: number, thin: number): number {
  const near = rows.slice(0, most + 1);
  const paper = Math.min(...near);
  const end = Math.max(0, near.indexOf(paper));
  // An underscore, a dot or an accent is a thin mark after a thin gap.
  const mark = rows.findIndex((jumps, index) => index > end && jumps > paper);
  const after = rows.findIndex((jumps, index) => index > mark && jumps <= paper);
  return mark > 0 && after > 0 && mark - end <= thin && after - mark <= thin && after <= most + 1
    ? after
    : end;
}

function divideOf(jumps: number[], { y, height }: Area): number | undefined {
  if (height < LEAST_DOUBLE_HEIGHT) return undefined;
  const paper = Math.min(...jumps);
  const rows = jumps.slice(y, y + height).map((count) => count - paper);
  const least = Math.min(...rows.slice(2, -2));
  const at = rows.indexOf(least, 2);
  const isLine = (side: number[]) => side.filter((count) => count > 3 * least + 3).length >= 2;
  return isLine(rows.slice(0, at)) && isLine(rows.slice(at)) ? y + at : undefined;
}

/** A row of paper shows up a stroke as tall as the line. Of the two, it takes the one that is not a fill's edge. */
function glyphSpans(picture: Grey, top: number, bottom: number, threshold: number): Span[] {
  const upper = inkSpans(columnContrasts(picture, Math.max(0, top - 1), bottom), threshold);
  const lower = inkSpans(columnContrasts(picture, top, Math.min(picture.height, bottom + 1)), threshold);
  const inked = (spans: Span[]) => spans.reduce((sum, { left, right }) => sum + right - left, 0);
  return inked(upper) <= inked(lower) ? upper : lower;
}

/** Finds the rows and the glyphs of the line whose middle is `mark`, up to `slack` rows outside it. */
export function measureLine(picture: Grey, mark: Area, slack: number, ripple: number): LineShape {
  const { data, width, height } = picture;
  const near = within(grow(mark, slack / 2), imageBox(picture));
  const columns = { left: near.x, right: near.x + near.width };
  const threshold = Math.max(
    2 * ripple,
    inkThreshold(
      columnContrasts(picture, Math.max(0, mark.y - 1), Math.min(height, mark.y + mark.height + 1)).subarray(
        columns.left,
        columns.right,
      ),
    ),
  );
  const jumps = jumpsByRow(picture, columns, threshold);

  const above = mark.y + (mark.height >> 1) - (mark.height >> 2);
  const below = mark.y + (mark.height >> 1) + (mark.height >> 2);
  const thin = Math.max(2, Math.round(slack * 0.4));
  const top = above - extent(jumps.slice(0, above).reverse(), above - mark.y + slack, thin);
  const bottom = below + extent(jumps.slice(below), mark.y + mark.height - below + slack, thin);

  function isBordered(left: number, right: number): boolean {
    const end = Math.min(height, bottom + 1);
    for (let x = Math.max(0, left) + 1; x < Math.min(width, right); x++) {
      let y = Math.max(0, top - 1);
      while (y < end && 4 * jumpAt(data, y * width + x) >= threshold) y++;
      if (y === end) return true;
    }
    return false;
  }

  return {
    top,
    bottom,
    spans: glyphSpans(picture, top, bottom, threshold),
    isClear: 8 * Math.max(jumps[top - 1] ?? 0, jumps[bottom] ?? 0) <= Math.max(...jumps.slice(top, bottom)),
    divide: divideOf(jumps, mark),
    isBordered,
  };
}
