import type { Grey } from './models.ts';

/** Columns from `left` up to `right`. */
export interface Span {
  left: number;
  right: number;
}

/** Ink is what changes shade by this share of the line's usual contrast, which ignores JPEG's ringing. */
const INK_SHARE = 0.35;
/** In grey levels. The upper bound keeps a dim comment that follows bright code. */
const LEAST_INK = 6;
const MOST_INK = 64;

/** In grey levels: the faintest rule that matters. */
const LEAST_RULE = 10;
/** A rule runs on through an upright of this many pixels. */
const CROSSING = 2;

/** A line's picture without its underlines and table rules, which would fill every gap between its words. */
export function withoutRules({ data: source, width, height }: Grey, shortest: number): Grey {
  const data = source.slice();
  for (let y = 1; y < height; y++) {
    // A rule may be two rows thick. What lies past the last row is taken to be like the row above.
    const below = y + 2 < height ? 2 * width : -width;
    for (let at = y * width, start = at, last = -Infinity, end = at + width; at <= end; at++) {
      const shade = data[at] as number;
      const over = shade - (data[at - width] as number);
      if (Math.abs(over) >= LEAST_RULE && over * (shade - (data[at + below] as number)) >= LEAST_RULE ** 2)
        last = at;
      if (at < end && (last === at || (at - last <= CROSSING && shade === data[last]))) continue;
      if (at - start >= shortest) data.copyWithin(start, start - width, at - width);
      start = at + 1;
    }
  }
  return { data, width, height };
}

/** How much the shade varies down each column of some rows. A background, a gradient or an upright rule gives none. */
export function columnContrasts({ data, width }: Grey, top: number, bottom: number): Uint8Array {
  const contrasts = new Uint8Array(width);
  for (let x = 0; x < width; x++) {
    let darkest = 255;
    let lightest = 0;
    for (let at = top * width + x, end = bottom * width; at < end; at += width) {
      const shade = data[at] as number;
      if (shade < darkest) darkest = shade;
      if (shade > lightest) lightest = shade;
    }
    contrasts[x] = Math.max(0, lightest - darkest);
  }
  return contrasts;
}

/** The least change of shade that counts as ink in a line with these contrasts. */
export function inkThreshold(contrasts: Uint8Array): number {
  const inked = contrasts.filter((contrast) => contrast >= LEAST_INK).sort();
  return Math.min(MOST_INK, Math.max(LEAST_INK, (inked[Math.floor(inked.length * 0.6)] ?? 0) * INK_SHARE));
}

/** The runs of inked columns: glyphs, or several that touch. */
export function inkSpans(contrasts: Uint8Array, threshold: number): Span[] {
  const spans: Span[] = [];
  contrasts.forEach((contrast, x) => {
    if (contrast < threshold) return;
    const last = spans.at(-1);
    if (last?.right === x) last.right++;
    else spans.push({ left: x, right: x + 1 });
  });
  return spans;
}

/** Fewer glyphs than this fall on some grid by chance. */
const LEAST_GLYPHS = 8;
/** How closely the gaps of a fixed-width font keep to its grid, where 1 is exactly. */
const LEAST_FIT = 0.75;

/** The width of each character when the font is fixed-width, which shows as glyphs that keep to a grid. */
export function fixedPitch(spans: readonly Span[], inkHeight: number): number | undefined {
  const centres = spans
    .filter(({ left, right }) => right - left < inkHeight)
    .map(({ left, right }) => (left + right) / 2);
  if (centres.length < LEAST_GLYPHS) return undefined;
  const steps = centres.slice(1).map((centre, index) => centre - (centres[index] as number));
  let best = { pitch: 0, fit: 0 };
  for (let pitch = inkHeight * 0.45; pitch < inkHeight * 0.95; pitch *= 1.02) {
    const fit = steps.reduce((sum, step) => sum + Math.cos((2 * Math.PI * step) / pitch), 0) / steps.length;
    if (fit > best.fit) best = { pitch, fit };
  }
  return best.fit >= LEAST_FIT ? best.pitch : undefined;
}
