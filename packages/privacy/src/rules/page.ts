import type { Span } from '../redactor.ts';

/** Text and its layout. A *cell* is a box on a screen or a line of running text, and every span is of `text`. */
export interface Page {
  /** Rows end in a line feed. On a screen, a tab joins boxes that nearly touch. */
  text: string;
  /** Whether OCR read the character here, so that a space near it may be stray. */
  isOcr(offset: number): boolean;
  hasOcr: boolean;
  cellAt(offset: number): Span;
  /** The cells of the next (1) or previous (-1) row that are near enough to be the same paragraph, the likeliest first. */
  wrapping(offset: number, direction: 1 | -1): Wrapping[];
  /** The nearest cell to the right, however far; and before it a nearer one a little higher or lower, as a padded field is. */
  beside(offset: number): Span[];
  /** The cells that start in the same column, down to `rows` lower, nearest first. */
  under(offset: number, rows: number): Span[];
  /** As `under`, with the columns around it too. */
  region(offset: number, rows: number): Span[];
}

/** A neighbouring row. */
export interface Wrapping extends Span {
  /** Whether the upper row is full and the lower one starts at the margin or is centred, as when a long word is broken. */
  fits: boolean;
  /** Whether the two end at the same place, as full rows do. Known only on a screen. */
  isFlush?: boolean;
}

/** The text of a span, or only its first `most` characters. */
export function textOf({ text }: Page, { start, end }: Span, most = end - start): string {
  return text.slice(start, Math.min(end, start + most));
}

/** Up to `most` characters before an offset, on its own row. */
export function textBefore({ text }: Page, offset: number, most: number): string {
  const before = text.slice(Math.max(0, offset - most), offset);
  return before.slice(before.lastIndexOf('\n') + 1);
}

/** Where a match is. */
export function spanOf(match: RegExpExecArray, offset = 0): Span {
  return { start: offset + match.index, end: offset + match.index + match[0].length };
}

/** Where a sticky pattern's match at an offset ends; the offset itself if there is none. */
export function endOfMatch({ text }: Pick<Page, 'text'>, pattern: RegExp, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

/** The index of the last of some ascending numbers that is at most `value`; 0 if none is. */
export function lastAtMost(numbers: readonly number[], value: number): number {
  let [low, high] = [0, numbers.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if ((numbers[middle] ?? 0) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The same characters as spans that are in order and apart. */
export function merged(spans: Span[]): Span[] {
  const apart: Span[] = [];
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    const last = apart.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (start < end) apart.push({ start, end });
  }
  return apart;
}
