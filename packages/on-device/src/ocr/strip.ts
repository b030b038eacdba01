import type { Span } from './columns.ts';
import { blank } from './grey.ts';
import type { Layout } from './layout.ts';
import { type Grey, STEP_WIDTH } from './models.ts';

/** Blank columns at each end of a strip. */
const SIDE = 6;
/**
 * The recogniser needs two steps for each of `ill`, and drops letters with fewer. So a proportional font is
 * stretched until a capital's height, laid flat, fills this share of the rows. A fixed-width one has no narrow letters.
 */
const CAPITAL_SHARE = 0.9;
const STRETCH = { fixed: 0.95, least: 1.1, most: 1.45 };

/** For each of `count` samples: its first source pixel of four, and their Catmull-Rom weights. */
function taps(count: number, start: number, zoom: number) {
  const firsts = new Int32Array(count);
  const weights = new Float32Array(count * 4);
  for (let index = 0; index < count; index++) {
    const position = start + (index + 0.5) / zoom - 0.5;
    const t = position - Math.floor(position);
    firsts[index] = Math.floor(position) - 1;
    weights[index * 4] = ((-t + 2) * t - 1) * t * 0.5;
    weights[index * 4 + 1] = ((3 * t - 5) * t * t + 2) * 0.5;
    weights[index * 4 + 2] = ((-3 * t + 4) * t + 1) * t * 0.5;
    weights[index * 4 + 3] = (t - 1) * t * t * 0.5;
  }
  return { firsts, weights };
}

/** How many of a strip's columns stand for one of the line's. */
export function zoomFor(rows: number, { ink, pitch, capital }: Layout): number {
  const stretch = Math.min(STRETCH.most, Math.max(STRETCH.least, (CAPITAL_SHARE * ink.height) / capital));
  return (rows / ink.height) * (pitch ? STRETCH.fixed : stretch);
}

/** What the recogniser is shown of a line's columns, and which column the middle of each of its steps is. */
export function stripOf(ink: Grey, { left, right }: Span, zoom: number, rows: number) {
  const width = Math.ceil(((right - left) * zoom + 2 * SIDE) / STEP_WIDTH) * STEP_WIDTH;
  const start = left - SIDE / zoom;
  const across = taps(width, start, zoom);
  const wide = new Float32Array(width * ink.height);
  for (let x = 0; x < width; x++) {
    for (let tap = 0; tap < 4; tap++) {
      const from = (across.firsts[x] as number) + tap;
      if (from < left || from >= right) continue;
      const weight = across.weights[x * 4 + tap] as number;
      for (let y = 0; y < ink.height; y++)
        (wide[y * width + x] as number) += weight * (ink.data[y * ink.width + from] as number);
    }
  }
  const down = taps(rows, 0, rows / ink.height);
  const strip = blank(width, rows);
  const clamped = new Uint8ClampedArray(strip.data.buffer);
  const row = new Float32Array(width);
  for (let y = 0; y < rows; y++) {
    row.fill(255);
    for (let tap = 0; tap < 4; tap++) {
      const from = (down.firsts[y] as number) + tap;
      if (from < 0 || from >= ink.height) continue;
      const weight = down.weights[y * 4 + tap] as number;
      for (let x = 0; x < width; x++) (row[x] as number) -= weight * (wide[from * width + x] as number);
    }
    clamped.set(row, y * width);
  }
  return { strip, columnOf: (step: number) => start + ((step + 0.5) * STEP_WIDTH) / zoom };
}
