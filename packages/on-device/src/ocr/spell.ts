import type { TextLine } from '@screen-companion/vision';
import type { Span } from './columns.ts';
import type { Layout } from './layout.ts';
import { settleCase } from './letter-case.ts';
import type { Steps } from './models.ts';

/** Any one of these makes a space: a gap, as a share of the line's height, with the recogniser's chance of one. */
const SPACE_EVIDENCE = [
  { gap: 0.2, chance: 0.05 },
  { gap: 0.3, chance: 0.002 },
  { gap: 0.55, chance: 0 },
];
/** How many glyphs on each side show whether a stretch is fixed-width. */
const STEP_NEIGHBOURS = 6;
/** With this chance of a space, evenly spaced glyphs around it are a coincidence. */
const FAIR_CHANCE = 0.2;
const LONGEST_NOISE = 6;
/** Real words come back above 0.8. What holds no Latin letter or digit is far more often an icon. */
const LEAST_FOR_WORD = 0.6;
const LEAST_FOR_SYMBOL = 0.8;

/** A character that the recogniser saw. */
export interface Glyph {
  character: string;
  /** The column of its middle, to within a step. */
  middle: number;
  chance: number;
  /** How likely it is that a space comes before it. */
  spaceChance: number;
}

/** CTC decoding: a character that lasts for several steps is one character. */
export function glyphsOf(
  { characters, chances, spaces }: Steps,
  columnOf: (step: number) => number,
): Glyph[] {
  const glyphs: Glyph[] = [];
  let spaceChance = 0;
  for (let step = 0; step < characters.length; step++) {
    const character = characters[step] ?? '';
    const first = step;
    while (characters[step + 1] === character) step++;
    spaceChance = Math.max(spaceChance, ...spaces.subarray(first, step + 1));
    if (!character.trim()) continue;
    const chance = Math.max(...chances.subarray(first, step + 1));
    // The model is Chinese, and often gives the full-width form of a Latin mark.
    glyphs.push({
      character: character.replace(/[！-～]/, (wide) => wide.normalize('NFKC')),
      middle: columnOf((first + step) / 2),
      chance,
      spaceChance,
    });
    spaceChance = 0;
  }
  return glyphs;
}

const middleOf = ({ left, right }: Span) => (left + right) / 2;

/** The blank columns before each glyph but the first. Where glyphs touch, an empty span half way between them. */
function gapsBetween(glyphs: Glyph[], spans: Span[]): Span[] {
  const blanks = spans.slice(1).map(({ left }, index) => ({ left: spans[index]?.right ?? 0, right: left }));
  let next = 0;
  return glyphs.slice(1).map(({ middle }, index) => {
    const halfway = ((glyphs[index]?.middle ?? 0) + middle) / 2;
    let widest: Span = { left: halfway, right: halfway };
    for (let blank = blanks[next]; blank && middleOf(blank) < middle; blank = blanks[++next]) {
      const isBetween = middleOf(blank) >= (glyphs[index]?.middle ?? 0);
      if (isBetween && blank.right - blank.left > widest.right - widest.left) widest = blank;
    }
    return widest;
  });
}

/** Columns that hold only this glyph's ink. A W or a V often touches a neighbour, so its far side is left out. */
function ownColumns({ character }: Glyph, { left, right }: Span, spans: Span[]): Span | undefined {
  const starting = spans.find((span) => span.left === left);
  if (starting?.right === right) return starting;
  if (!/[vw]/i.test(character)) return undefined;
  const most = Math.round((right - left) * 0.7);
  if (starting) return { left, right: left + most };
  return spans.some((span) => span.right === right) ? { left: right - most, right } : undefined;
}

/** Whether a glyph is one even step from the last, as in a fixed-width key within a proportional sentence. */
function keepsStep(spans: Span[], index: number): boolean {
  const first = Math.max(0, index - STEP_NEIGHBOURS);
  const middles = spans.slice(first, index + STEP_NEIGHBOURS).map(middleOf);
  const steps = middles.slice(1).map((middle, at) => middle - (middles[at] ?? 0));
  const usual = steps.toSorted((a, b) => a - b)[steps.length >> 1] ?? 0;
  const isEven = (step = 0) => Math.abs(step - usual) <= Math.max(1, usual / 5);
  return (
    steps.length >= STEP_NEIGHBOURS &&
    isEven(steps[index - first - 1]) &&
    steps.filter(isEven).length >= steps.length * 0.7
  );
}

/** The recogniser leaves out many spaces and pixels alone invent some, so a space needs a little of both. */
function isSpace({ left, right }: Span, chance: number, { ink, pitch, spans }: Layout): boolean {
  if (chance >= 0.5) return true;
  if (pitch) return right - left >= pitch;
  const isLikely = SPACE_EVIDENCE.some(
    (least) => right - left >= least.gap * ink.height && chance >= least.chance,
  );
  const after = () => spans.findIndex((span) => span.left === right);
  return isLikely && (chance >= FAIR_CHANCE || !keepsStep(spans, after()));
}

/** An icon or a speck is read as a few doubtful characters. A longer line is kept however doubtful: it may be a key. */
function isNoise(text: string, confidence: number): boolean {
  return (
    text.length <= LONGEST_NOISE && confidence < (/[a-z\d]/i.test(text) ? LEAST_FOR_WORD : LEAST_FOR_SYMBOL)
  );
}

/** Puts a line's glyphs together, with its spaces and the edges of each character. */
export function spell(glyphs: Glyph[], layout: Layout): TextLine {
  const { spans, ink } = layout;
  const gaps = gapsBetween(glyphs, spans);
  const placed = glyphs.map((glyph, index) => {
    const left = gaps[index - 1]?.right ?? spans[0]?.left ?? 0;
    const right = Math.max(left, gaps[index]?.left ?? spans.at(-1)?.right ?? ink.width);
    return { ...glyph, left, right, alone: ownColumns(glyph, { left, right }, spans) };
  });
  const characters = settleCase(placed, ink);

  const edges: [number, number][] = [];
  let text = '';
  for (const [index, { left, right, spaceChance }] of placed.entries()) {
    const gap = gaps[index - 1];
    if (gap && isSpace(gap, spaceChance, layout)) {
      text += ' ';
      edges.push([gap.left, gap.right]);
    }
    text += characters[index];
    while (edges.length < text.length) edges.push([left, right]);
  }
  const confidence = glyphs.reduce((sum, { chance }) => sum + chance, 0) / (glyphs.length || 1);
  return isNoise(text, confidence) ? { text: '', edges: [], confidence: 0 } : { text, edges, confidence };
}
