import type { Span } from './columns.ts';
import type { Grey } from './models.ts';

/** Letters whose capital is the same shape, only taller, and a zero, which is taken for a small o. */
const SAME_SHAPE = /[cosuvwxzCOSUVWXZ0]/;
/** Characters that show how tall a line's small letters and its capitals are. */
const SHORT = /[aemnr]/;
const TALL = /[ABDEFGHKLMNRTbdhk2-9]/;
/** In most fonts a capital is about this much taller than an x. */
const TALL_TO_SHORT = 1.36;
/** How far up from a small letter to a tall one the divide lies. It is low, as a capital is lower than a `d`. */
const CAPITAL_FROM = 0.3;
/** A height within this share of the divide settles nothing. */
const DOUBT = 0.05;
/** How many characters away one to compare with may be. */
const NEIGHBOURS = 12;

/** A character, with its columns when it touches no neighbour. */
export interface Placed {
  character: string;
  alone: Span | undefined;
}

function heightOf({ data, width, height }: Grey, { left, right }: Span): number {
  const rows = Array.from({ length: height }, (_, y) =>
    Math.max(...data.subarray(y * width + left, y * width + right)),
  );
  const darkest = Math.max(...rows);
  let [top, bottom] = [height >> 1, height >> 1];
  while ((rows[top - 1] ?? 0) > darkest * 0.4) top--;
  while ((rows[bottom] ?? 0) > darkest * 0.4) bottom++;
  return bottom - top;
}

/** The recogniser guesses the case of `s` or `w` from the word, and so gets `maxWidth` wrong. This measures it. */
export function settleCase(glyphs: Placed[], ink: Grey): string[] {
  const heights = new Map<Span, number>();
  const measured = (span: Span) => heights.get(span) ?? heights.set(span, heightOf(ink, span)).get(span) ?? 0;

  /** The nearest are in the same font, when a line has two. */
  function nearestHeight(kind: RegExp, index: number): number | undefined {
    for (let distance = 1; distance <= NEIGHBOURS; distance++) {
      for (const glyph of [glyphs[index + distance], glyphs[index - distance]]) {
        if (glyph?.alone && kind.test(glyph.character)) return measured(glyph.alone);
      }
    }
    return undefined;
  }

  return glyphs.map(({ character, alone }, index) => {
    if (!alone || !SAME_SHAPE.test(character)) return character;
    const [short, tall] = [nearestHeight(SHORT, index), nearestHeight(TALL, index)];
    const half = Math.sqrt(TALL_TO_SHORT);
    if (short && tall && tall < short * half) return character;
    const divide =
      short && tall ? short + (tall - short) * CAPITAL_FROM : short ? short * half : (tall ?? 0) / half;
    const share = measured(alone) / divide;
    if (Math.abs(share - 1) < DOUBT || share < 1 / TALL_TO_SHORT || share > TALL_TO_SHORT) return character;
    if (share > 1) return character.toUpperCase();
    return character === '0' ? 'o' : character.toLowerCase();
  });
}
