import { areaOf, type Bitmap, grow, imageBox } from '@screen-companion/pointing';
import { fixedPitch, type Span, withoutRules } from './columns.ts';
import { greyOf, within } from './grey.ts';
import { measureLine } from './line-shape.ts';
import type { Area } from './models.ts';

/** The detector marks a shrunken line. This is PaddleOCR's ratio for growing it back. */
const UNCLIP_RATIO = 1.6;
/** In pixels. Nothing lower can be read. */
const LEAST_HEIGHT = 4;

/** These are shares of a line's height. How far past its mark a line is followed. */
const FOLLOWED = 4;
/** Ink this near to a line's end belongs to it; an icon stands further off. */
const LETTER_GAP = 0.3;
/** A wider gap parts two controls. A space is about 0.35. */
const CONTROL_GAP = 0.85;
/** A gap this wide parts two controls when a border runs through it. A caret or a selection in a word has less. */
const BORDERED_GAP = 0.3;
/** In characters of a fixed-width font, where one space between two thin marks comes to nearly two. */
const FIXED_GAP = 2.2;

/** The ink of a line, or of a piece of one. */
export interface Line extends Area {
  /** The widest gap that it may have within it. */
  reach: number;
  isClear: boolean;
  /** Whether a border stands within reach of each end. */
  bordered: { left: boolean; right: boolean };
}

/** The glyphs between two columns, and those that run on from them with no more than `gap` between. */
function claimed(spans: Span[], { left, right }: Span, gap: number): Span[] {
  let first = spans.findIndex((span) => span.right > left);
  let last = spans.findLastIndex((span) => span.left < right);
  if (first < 0 || last < first) return [];
  const gapBefore = (index: number) =>
    (spans[index]?.left ?? Infinity) - (spans[index - 1]?.right ?? -Infinity);
  while (gapBefore(first) <= gap) first--;
  while (gapBefore(last + 1) <= gap) last++;
  return spans.slice(first, last + 1);
}

/** The lines above and below a row of a mark, if both sides hold one. */
function fitHalves(pixels: Bitmap, mark: Area, row: number, ripple: number): Line[] | undefined {
  const below = Math.max(2, mark.height - row - 4);
  const halves = [
    { ...mark, height: Math.max(2, row - 3) },
    { ...mark, y: mark.y + mark.height - below, height: below },
  ].map((half) => fitLines(pixels, half, ripple));
  const holdsText = (lines: Line[]) => lines.some(({ height }) => height >= 1.5 * LEAST_HEIGHT);
  return halves.every(holdsText) ? halves.flat() : undefined;
}

/** Fits one of the detector's marks to the ink under it, as one line for each control. `ripple` is noise to ignore. */
export function fitLines(pixels: Bitmap, mark: Area, ripple: number): Line[] {
  const unclip = (UNCLIP_RATIO * areaOf(mark)) / (2 * (mark.width + mark.height));
  const slack = Math.ceil(Math.max(3, unclip, mark.height / 2));
  const around = within(grow(mark, FOLLOWED * (mark.height + slack), slack + 3), imageBox(pixels));
  const core = { ...mark, x: mark.x - around.x, y: mark.y - around.y };
  const { top, bottom, spans, isClear, divide, isBordered } = measureLine(
    withoutRules(greyOf(pixels, around), around.height),
    core,
    slack,
    ripple,
  );
  const halves = divide === undefined ? undefined : fitHalves(pixels, mark, divide - core.y, ripple);
  if (halves) return halves;
  const height = bottom - top;
  if (height < LEAST_HEIGHT) return [];

  const marked = { left: core.x - slack / 2, right: core.x + core.width + slack / 2 };
  const pitch = fixedPitch(claimed(spans, marked, 0), height);
  const reach = pitch ? pitch * FIXED_GAP : height * CONTROL_GAP;
  const isParted = (left: number, right: number) =>
    right - left > reach || (right - left > (pitch ?? height * BORDERED_GAP) && isBordered(left, right));
  const controls: Span[] = [];
  for (const span of claimed(spans, marked, pitch ? reach : height * LETTER_GAP)) {
    const last = controls.at(-1);
    if (last && !isParted(last.right, span.left)) last.right = span.right;
    else controls.push({ ...span });
  }
  return controls.map(({ left, right }) => ({
    x: around.x + left,
    y: around.y + top,
    width: right - left,
    height,
    reach,
    isClear,
    bordered: {
      left: isBordered(left - Math.ceil(reach), left),
      right: isBordered(right, right + Math.ceil(reach)),
    },
  }));
}
