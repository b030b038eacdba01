import { type Bitmap, imageBox } from '@screen-companion/pointing';
import type { TextLine } from '@screen-companion/vision';
import type { Span } from './columns.ts';
import { greyOf, within } from './grey.ts';
import { type Layout, layoutOf } from './layout.ts';
import type { Area, Grey, TextModels } from './models.ts';
import { type Pace, pipelined } from './pace.ts';
import { type Glyph, glyphsOf, spell } from './spell.ts';
import { stripOf, zoomFor } from './strip.ts';

/** A longer line is read in parts, which keeps the network's layers in the processor's cache. */
const MAX_STRIP_COLUMNS = 640;
/** About 10 ms of work: small enough to share evenly, and for a cancelled read to waste. */
const BATCH_COLUMNS = 600;
/** Enough that each process has its next batch waiting. */
const BATCHES_AHEAD = 5;
/** The recogniser cannot see a space where a line was cut, so the gap's width decides. */
const SPACE_AT_CUT = 0.1;

interface Part {
  strip: Grey;
  columnOf(step: number): number;
  /** Its line's glyphs so far. */
  glyphs: Glyph[];
  isFirst: boolean;
}

/** Cuts a line at its widest gaps into parts of at most `most` columns. */
function partsOf({ spans, ink: { width } }: Layout, most: number): Span[] {
  const parts: Span[] = [];
  let left = 0;
  while (width - left > most) {
    const [from, to] = [left + most / 2, Math.min(left + most, width - most / 4)];
    let cut = { left: Math.floor(to), right: Math.floor(to) };
    spans.forEach(({ right }, index) => {
      const next = spans[index + 1]?.left ?? right;
      if (right >= from && right <= to && next - right >= cut.right - cut.left)
        cut = { left: right, right: next };
    });
    parts.push({ left, right: Math.min(cut.left + 1, cut.right) });
    left = Math.max(cut.right - 1, Math.min(cut.left + 1, cut.right));
  }
  return [...parts, { left, right: width }];
}

/** Reads each box as one line. A line's result depends on its own pixels alone, so it can be cached by them. */
export async function readLines(
  models: Pick<TextModels, 'recognize'>,
  pixels: Bitmap,
  boxes: readonly Area[],
  pace: Pace,
): Promise<TextLine[]> {
  const lines: { layout: Layout; glyphs: Glyph[] }[] = [];

  async function* batches(): AsyncGenerator<Part[]> {
    let batch: Part[] = [];
    for (const box of boxes) {
      await pace();
      const layout = layoutOf(greyOf(pixels, within(box, imageBox(pixels))));
      const { ink } = layout;
      const glyphs: Glyph[] = [];
      lines.push({ layout, glyphs });
      if (!layout.spans.length) continue;
      const zoom = zoomFor(ink.height, !!layout.pitch);
      for (const { left, right } of partsOf(layout, MAX_STRIP_COLUMNS / zoom)) {
        batch.push({ ...stripOf(ink, left, right, zoom), glyphs, isFirst: left === 0 });
        if (batch.reduce((sum, { strip }) => sum + strip.width, 0) < BATCH_COLUMNS) continue;
        yield batch;
        batch = [];
      }
    }
    if (batch.length) yield batch;
  }

  const recognize = (batch: Part[]) => models.recognize(batch.map(({ strip }) => strip));
  for await (const [batch, results] of pipelined(batches(), recognize, BATCHES_AHEAD)) {
    await pace();
    batch.forEach(({ glyphs, columnOf, isFirst }, index) => {
      const steps = results[index];
      const found = steps ? glyphsOf(steps, columnOf) : [];
      if (found[0] && !isFirst) found[0].spaceChance = SPACE_AT_CUT;
      glyphs.push(...found);
    });
  }
  return lines.map(({ glyphs, layout }) => spell(glyphs, layout));
}
