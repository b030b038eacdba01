import { type Box, union } from './geometry.ts';
import { LIKENESS, likeness, type Word } from './match-words.ts';
import type { ScreenElement } from './scene.ts';

/** The words from `first` to `last` of a line, which read as some name. */
export interface Run {
  first: number;
  last: number;
  likeness: number;
}

/** The most that a slip adds to or takes from a name's length. */
const SLACK_LETTERS = 3;

/** A gap of this many line heights is wider than any space, so it parts two labels. */
const LABEL_GAP_HEIGHTS = 0.9;

/** A line of ordinary text takes up this many desktop units, however low its letters. */
const MIN_LINE_HEIGHT = 15;

/** The height that a line of text takes up. OCR's box hugs the letters, so it is less for "more" than for "Apply". */
export function lineHeightOf(box: Box): number {
  return Math.max(box.height, MIN_LINE_HEIGHT);
}

const joined = (words: readonly Word[]) => words.map(({ key }) => key).join('');

function runLikeness(name: readonly Word[], run: readonly Word[]): number {
  if (name.length !== run.length) return likeness(joined(name), joined(run));
  // Word by word, so that "Plan A" is not taken for a slip of "Plan B".
  let least: number = LIKENESS.same;
  for (const [index, { key }] of name.entries())
    least = Math.min(least, likeness(key, run[index]?.key ?? ''));
  if (least > 0 || name.length === 1) return least;
  const whole = likeness(joined(name), joined(run));
  return whole >= LIKENESS.misread ? whole : 0;
}

/** Each run of whole words in `line` that reads as `name`, however either is spaced. */
export function findRuns(name: readonly Word[], line: readonly Word[]): Run[] {
  const letters = joined(name).length;
  const runs: Run[] = [];
  for (let first = 0; letters > 0 && first < line.length; first++) {
    let best: Run | undefined;
    for (let last = first, length = 0; last < line.length; last++) {
      length += line[last]?.key.length ?? 0;
      if (length > letters + SLACK_LETTERS) break;
      if (length < letters - SLACK_LETTERS) continue;
      const alike = runLikeness(name, line.slice(first, last + 1));
      if (alike > (best?.likeness ?? 0)) best = { first, last, likeness: alike };
    }
    if (best) runs.push(best);
  }
  return runs;
}

/** Where some characters of an element are: the whole element, unless its words have boxes. */
export function boxOfSpan(element: ScreenElement, start: number, end: number): Box {
  let box: Box | undefined;
  let cursor = 0;
  for (const word of element.words ?? []) {
    const at = element.text.indexOf(word.text, cursor);
    if (at < 0) continue;
    cursor = at + word.text.length;
    if (at >= end) break;
    if (cursor <= start) continue;
    const letterWidth = word.box.width / word.text.length;
    const from = Math.max(start, at);
    const width = (Math.min(end, cursor) - from) * letterWidth;
    const part = { ...word.box, x: word.box.x + (from - at) * letterWidth, width };
    box = box ? union(box, part) : part;
  }
  return box ?? element.box;
}

/** Whether a label may end between two neighbouring words: at the line's end, a separator or a wide gap. */
export function isLabelBreak(element: ScreenElement, before?: Word, after?: Word): boolean {
  if (!before || !after || /[|•·›»>]/.test(element.text.slice(before.end, after.start))) return true;
  if (!element.words) return false;
  const left = boxOfSpan(element, before.start, before.end);
  const gap = boxOfSpan(element, after.start, after.end).x - left.x - left.width;
  return gap > lineHeightOf(element.box) * LABEL_GAP_HEIGHTS;
}
