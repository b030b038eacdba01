import {
  type Box,
  centerOf,
  contains,
  intersection,
  type ScreenElement,
  union,
} from '@screen-companion/pointing';
import { HIDDEN } from '@screen-companion/privacy';
import { fold, occursIn } from './likeness.ts';
import type { Word } from './ocr-secrets.ts';
import { mapPaced, type Pace } from './pace.ts';
import { MAX_LINES_OF_CONTROL } from './tree-secrets.ts';

/** A line that OCR read, redacted. */
export interface SafeLine {
  box: Box;
  words: Word[];
}

const textOf = (words: readonly Word[]) => words.map(({ text }) => text).join(' ');

/** Where the tree and OCR have the same words, keeps the tree's element and gives it OCR's word boxes. */
export async function merge(
  nodes: readonly ScreenElement[],
  lines: readonly SafeLine[],
  pace: Pace,
): Promise<ScreenElement[]> {
  const claimed = new Set<Word>();
  const elements = await mapPaced(nodes, pace, (node) => {
    if (node.scrolledOut || node.role === 'dialog' || node.role === 'menu') return node;
    const runs = lines
      .filter(({ box }) => intersection(box, node.box))
      .map(({ words }) => words.filter(({ box }) => contains(node.box, centerOf(box))))
      .filter((run) => run.length);
    // The lines of an editor or a terminal stay, since its value alone gives nothing to point at.
    const exact = fold(node.text + (runs.length > MAX_LINES_OF_CONTROL ? '' : (node.value ?? '')));
    const same = runs.filter((run) => occursIn(fold(textOf(run)), exact)).flat();
    for (const word of same) claimed.add(word);
    const texts = node.text.match(/\S+/g) ?? [];
    if (node.value || node.secret || !same.length || same.length !== texts.length) return node;
    return { ...node, words: same.map(({ box }, index) => ({ text: texts[index] as string, box })) };
  });
  for (const line of lines) {
    const runs: Word[][] = [[]];
    for (const word of line.words) {
      if (claimed.has(word)) runs.push([]);
      else runs.at(-1)?.push(word);
    }
    for (const words of runs.filter((run) => run.length)) {
      const text = textOf(words);
      const box = runs.length > 1 ? words.map((word) => word.box).reduce(union) : line.box;
      elements.push({
        text,
        box,
        role: 'text',
        source: 'ocr',
        words,
        ...(text.includes(HIDDEN) && { secret: true }),
      });
    }
  }
  return elements;
}

/** A tall element is read where its first line would be. In desktop units. */
const MAX_ROW_HEIGHT = 40;

/** Window by window from the front, then row by row, then from left to right. */
export function inReadingOrder<T extends { box: Box }>(items: readonly T[], windows: readonly Box[]): T[] {
  const placed = items.map((item) => {
    const depth = windows.findIndex((window) => contains(window, centerOf(item.box)));
    const half = Math.min(item.box.height, MAX_ROW_HEIGHT) / 2;
    return { item, depth: depth < 0 ? windows.length : depth, half, middle: item.box.y + half, row: 0 };
  });
  placed.sort((a, b) => a.depth - b.depth || a.middle - b.middle);
  let first = placed[0];
  for (const [index, next] of placed.entries()) {
    if (first?.depth === next.depth && next.middle - first.middle < Math.min(first.half, next.half))
      next.row = first.row;
    else {
      first = next;
      next.row = index;
    }
  }
  return placed.sort((a, b) => a.row - b.row || a.item.box.x - b.item.box.x).map(({ item }) => item);
}
