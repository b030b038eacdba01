import { type Box, centerOf, contains, grow, intersection } from '@screen-companion/pointing';
import { HIDDEN, type Span } from '@screen-companion/privacy';
import type { TextLine } from './ports.ts';

/** OCR places a character to within about half its width. In line heights. */
const MIN_MARGIN = 0.4;
/** It may also drop a character at either end of a word, so any gap there is covered up to this. In line heights. */
const MAX_MARGIN = 0.6;
/** For accents and tails that reach out of the line's box. In line heights. */
const MARGIN_DOWN = 0.15;

/** A read line on the desktop, unredacted. */
export interface OcrLine extends Pick<TextLine, 'text' | 'edges'> {
  box: Box;
  /** Desktop units for each pixel of `edges`. */
  unit: number;
}

/** A word as it may be shown: any secret in it is replaced. */
export interface Word {
  text: string;
  box: Box;
}

/** Where some characters of a line are. One that the reader did not place may be anywhere in the line. */
export function boxOfSpan({ box, edges, unit }: OcrLine, { start, end }: Span): Box {
  const left = (edges[start]?.[0] ?? 0) * unit;
  const right = (edges[end - 1]?.[1] ?? box.width / unit) * unit;
  return { ...box, x: box.x + left, width: Math.max(right - left, unit) };
}

/** Adds the margin above and below, as far as it goes without reaching into the rows next to it. */
function withMarginDown(cover: Box, lines: readonly OcrLine[]): Box {
  const roomy = grow(cover, 0, cover.height * MARGIN_DOWN);
  const end = cover.y + cover.height;
  let [top, bottom] = [roomy.y, roomy.y + roomy.height];
  for (const { box } of lines.filter(({ box }) => intersection(box, roomy))) {
    const { y } = centerOf(box);
    if (y < cover.y) top = Math.max(top, Math.min(cover.y, box.y + box.height));
    if (y > end) bottom = Math.min(bottom, Math.max(end, box.y));
  }
  return { ...cover, y: top, height: bottom - top };
}

/** The box that leaves nothing of a secret: it reaches towards the characters on either side, or past the line's end. */
export function coverOfSpan(line: OcrLine, span: Span, lines: readonly OcrLine[]): Box {
  const { box, text, edges, unit } = line;
  const inner = boxOfSpan(line, span);
  const end = inner.x + inner.width;
  const margin = (gap: number) => Math.min(Math.max(gap, box.height * MIN_MARGIN), box.height * MAX_MARGIN);
  const before = edges[text.slice(0, span.start).trimEnd().length - 1];
  const after = edges[text.length - text.slice(span.end).trimStart().length];
  const x = before ? inner.x - margin(inner.x - box.x - before[1] * unit) : box.x - margin(Infinity);
  const right = after ? end + margin(box.x + after[0] * unit - end) : box.x + box.width + margin(Infinity);
  return withMarginDown({ ...box, x, width: right - x }, lines);
}

/** Each run of characters between spaces. */
export function wordSpans(text: string): Span[] {
  return [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => ({ start: index, end: index + word.length }));
}

/** A line's words, with one {@link HIDDEN} for each run of characters that is in `secrets` or under `covers`. */
export function safeWords(line: OcrLine, secrets: readonly Span[], covers: readonly Box[]): Word[] {
  const over = covers.filter((cover) => intersection(cover, line.box));
  const isHidden = (at: number) =>
    secrets.some(({ start, end }) => at >= start && at < end) ||
    over.some((cover) => contains(cover, centerOf(boxOfSpan(line, { start: at, end: at + 1 }))));
  const words: (Span & { text: string })[] = [];
  let wasHidden = false;
  for (let at = 0; at < line.text.length; at++) {
    const character = line.text.charAt(at);
    if (!character.trim()) continue;
    const hidden = isHidden(at);
    const text = hidden ? (wasHidden ? '' : HIDDEN) : character;
    const last = words.at(-1);
    if (last && (last.end === at || !text)) {
      last.text += text;
      last.end = at + 1;
    } else words.push({ text, start: at, end: at + 1 });
    wasHidden = hidden;
  }
  return words.map((word) => ({ text: word.text, box: boxOfSpan(line, word) }));
}
