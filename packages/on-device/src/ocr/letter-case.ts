import type { Span } from './columns.ts';
import type { Grey } from './models.ts';

/** Letters whose capital is the same shape, only taller, and a zero, which is taken for a small o. */
const SAME_SHAPE = /[cosuvwxzCOSUVWXZ0]/;
/** Characters that show how tall a line's small letters and its capitals are. */
const SHORT = /[aemnr]/;
const TALL = /[ABDEFGHKLMNRTbdhk2-9]/;
/** In most fonts a capital is about this much taller than an x. */
const TALL_TO_SHORT = 1.36;
/** A height within this share of the half-way mark settles nothing. */
const DOUBT = 0.05;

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
  const medianOf = (kind: RegExp) => {
    const heights = glyphs.flatMap(({ character, alone }) => (alone && kind.test(character) ? [alone] : []));
    return heights
      .slice(0, 5)
      .map((span) => heightOf(ink, span))
      .sort((a, b) => a - b)[Math.min(5, heights.length) >> 1];
  };
  const [short, tall] = [medianOf(SHORT), medianOf(TALL)];
  const half = Math.sqrt(TALL_TO_SHORT);
  const isPlausible = !short || !tall || tall > short * half;
  const halfway = short && tall ? (short + tall) / 2 : short ? short * half : (tall ?? 0) / half;

  return glyphs.map(({ character, alone }) => {
    if (!alone || !halfway || !isPlausible || !SAME_SHAPE.test(character)) return character;
    const share = heightOf(ink, alone) / halfway;
    if (Math.abs(share - 1) < DOUBT || share < 1 / TALL_TO_SHORT || share > TALL_TO_SHORT) return character;
    if (share > 1) return character.toUpperCase();
    return character === '0' ? 'o' : character.toLowerCase();
  });
}
