import { type Bitmap, type Box, grow } from '@screen-companion/pointing';

/** Of the strongest ink in the sample. A thin stroke at 9 px reaches it, and a JPEG's ripples do not. */
const INK_SHARE = 0.3;

/** How far above or below the bottom of a line's box an underscore may lie, in the line's heights. */
const UNDERSCORE_REACH = 0.25;

/** Whether a pixel stands out from the paper. One outside the picture does not. */
export type Ink = (x: number, y: number) => boolean;

/** Columns from `left` up to `right`. */
export interface Run {
  left: number;
  right: number;
}

/** Tells ink from paper by the shades in a sample of text. */
export function inkLike({ data, width, height }: Bitmap, sample: Box<'image'>): Ink {
  const shadeAt = (x: number, y: number) => {
    const at = 4 * (y * width + x);
    return ((data[at] as number) + 2 * (data[at + 1] as number) + (data[at + 2] as number)) >> 2;
  };
  const counts = new Int32Array(256);
  for (let y = sample.y; y < sample.y + sample.height; y++)
    for (let x = sample.x; x < sample.x + sample.width; x++) (counts[shadeAt(x, y)] as number)++;
  const paper = counts.indexOf(Math.max(...counts));
  const contrast = Math.max(paper - counts.findIndex(Boolean), counts.findLastIndex(Boolean) - paper);
  return (x, y) =>
    x >= 0 && x < width && y >= 0 && y < height && Math.abs(shadeAt(x, y) - paper) > INK_SHARE * contrast;
}

/** The marks in a box, from the left. A column that is inked from top to bottom is a rule or a fill, and no mark. */
export function marksIn(ink: Ink, { x, y, width, height }: Box<'image'>): Run[] {
  const marks: Run[] = [];
  for (let column = x; column < x + width; column++) {
    let inked = 0;
    for (let row = y; row < y + height; row++) if (ink(column, row)) inked++;
    if (inked === 0 || inked === height) continue;
    const last = marks.at(-1);
    if (last?.right === column) last.right++;
    else marks.push({ left: column, right: column + 1 });
  }
  return marks;
}

/** Joins marks that have at most `gap` columns between them. */
export function wordsOf(marks: readonly Run[], gap: number): Run[] {
  const words: Run[] = [];
  for (const { left, right } of marks) {
    const last = words.at(-1);
    if (last && left - last.right <= gap) last.right = right;
    else words.push({ left, right });
  }
  return words;
}

/** The first row of a box that is inked from side to side, as a border is; the row below the box if none is. */
export function borderIn(ink: Ink, { x, y, width, height }: Box<'image'>): number {
  for (let row = y; row < y + height; row++) {
    let column = x;
    while (column < x + width && ink(column, row)) column++;
    if (column === x + width) return row;
  }
  return y + height;
}

/** The widest gap between the marks of one word. A gap that is no wider is no space, whatever OCR made of it. */
export function widestGap(ink: Ink, word: Box<'image'>): number {
  const marks = marksIn(ink, word);
  const gaps = marks.slice(1).map(({ left }, index) => left - (marks[index] as Run).right);
  // The very widest may be where a faint mark went unseen.
  return gaps.sort((a, b) => b - a)[1] ?? 0;
}

/** Whether a gap in a line has a stroke at its foot that goes no further, as an underline or a border would. */
export function holdsUnderscore(ink: Ink, { x, y, width, height }: Box<'image'>): boolean {
  const reach = Math.ceil(height * UNDERSCORE_REACH);
  const foot = { x: x + 1, y: y + height - reach, width: width - 2, height: 2 * reach };
  const row = borderIn(ink, foot);
  const around = grow<'image'>({ ...foot, y: row, height: 1 }, height, 0);
  return width > reach && row < foot.y + foot.height && borderIn(ink, around) > row;
}
