import { columnContrasts, fixedPitch, inkSpans, type Span, withoutRules } from './columns.ts';
import { inkShades, shadesOf } from './grey.ts';
import type { Grey } from './models.ts';

/** A quarter of full contrast: paler columns are the soft edges of glyphs. */
const LEAST_INK = 64;
/** The most that a faint stretch of a line is darkened. More would raise a compression artefact to a glyph. */
const MAX_GAIN = 8;
/** In the line's heights: longer than the underscores of `__init__`. */
const SHORTEST_RULE = 1.6;

/** What a line's pixels say, before it is read. */
export interface Layout {
  /** How much ink each pixel has, from 0 to 255, whatever the theme and the contrast. */
  ink: Grey;
  spans: Span[];
  /** The width of a character, in a fixed-width font. */
  pitch: number | undefined;
  /** The rows from the top of the ink to the baseline. */
  capital: number;
}

/** Brings each stretch of a line to full contrast, so that a grey key after a bold label is read as well as it. */
function evenOut(ink: Grey, plain: Grey): void {
  const { width, height } = ink;
  const darkest = new Uint8Array(width);
  for (let y = height >> 2; y < height - (height >> 2); y++) {
    for (let x = 0; x < width; x++)
      darkest[x] = Math.max(darkest[x] as number, plain.data[y * width + x] as number);
  }
  // Wider than half of any space, which would otherwise be darkened for having no ink.
  const reach = Math.ceil(height * 0.45);
  for (let x = 0; x < width; x++) {
    let nearby = 255 / MAX_GAIN;
    for (
      let at = Math.max(0, x - reach), end = Math.min(width, x + reach + 1);
      at < end && nearby < 255;
      at++
    ) {
      nearby = Math.max(nearby, darkest[at] as number);
    }
    if (nearby === 255) continue;
    for (let at = x; at < ink.data.length; at += width) {
      ink.data[at] = Math.min(255, ((ink.data[at] as number) * 255) / nearby);
      plain.data[at] = Math.min(255, ((plain.data[at] as number) * 255) / nearby);
    }
  }
}

/** The row under the last with a third of the busiest row's ink. Only descenders are lower. */
function baselineOf({ data, width, height }: Grey): number {
  const rows = new Uint32Array(height);
  for (let y = 0, at = 0; y < height; y++) {
    for (const end = at + width; at < end; at++) (rows[y] as number) += data[at] as number;
  }
  const busiest = Math.max(...rows);
  return rows.findLastIndex((sum) => 3 * sum >= busiest) + 1;
}

/** Measures the picture of one line, which it overwrites. */
export function layoutOf(ink: Grey): Layout {
  const { data, height } = ink;
  const shades = inkShades(ink);
  for (let at = 0; at < data.length; at++) data[at] = shades[data[at] as number] as number;
  const plain = withoutRules(ink, height * SHORTEST_RULE);
  evenOut(ink, plain);
  const rim = Math.floor(height / 10);
  const spans = inkSpans(columnContrasts(plain, Math.max(0, rim - 1), height - rim), LEAST_INK);
  return {
    ink,
    spans,
    pitch: fixedPitch(spans, height - 2 * rim),
    capital: Math.max(1, baselineOf(plain) - rim),
  };
}

/** Ink on one side of the paper's shade only, for light text with a dark shadow, where both sides are not text. */
export function oneSidedInk(line: Grey): Grey {
  const { paper, darkest, lightest } = shadesOf(line);
  const range = 2 * (lightest - paper) > paper - darkest ? lightest - paper : darkest - paper;
  return { ...line, data: line.data.map((shade) => Math.max(0, (255 * (shade - paper)) / range)) };
}
