import { centerOf, type Scene, type ScreenElement } from '@screen-companion/pointing';
import type { Drawn } from '../pixel-analysis.ts';

/** With fewer headers than this in order, lone letters on a row are a coincidence. */
const MIN_HEADERS = 4;

/** The lone capitals that share a row and run in alphabetical order. */
function columnHeaders({ elements }: Scene): ScreenElement[] {
  let run: ScreenElement[] = [];
  for (const letter of elements.filter(({ text }) => /^[A-Z]$/.test(text))) {
    const last = run.at(-1);
    if (last && Math.abs(last.box.y - letter.box.y) < last.box.height / 2 && last.text < letter.text)
      run.push(letter);
    else if (run.length >= MIN_HEADERS) break;
    else run = [letter];
  }
  return run.length >= MIN_HEADERS ? run : [];
}

/** A spreadsheet's "column d", "row 3" or "cell d 3", from its headers. */
export function spreadsheetPart(scene: Scene, phrase: string): Drawn[] {
  const letter = /\b[a-z]\b/.exec(phrase)?.[0].toUpperCase() ?? '';
  const number = /\d+/.exec(phrase)?.[0] ?? '';
  const headers = columnHeaders(scene);
  const [first] = headers;
  if (!first) return [];
  const column = headers.find(({ text }) => text === letter)?.box;
  const row = scene.elements.find(
    ({ text, box }) =>
      text === number && box.y > first.box.y && centerOf(box).x < first.box.x - first.box.height,
  )?.box;
  if (letter && number)
    return column && row
      ? [{ name: `Cell ${letter}${number}`, box: { ...column, y: row.y, height: row.height } }]
      : [];
  const box = column ?? row;
  return box ? [{ name: letter ? `Column ${letter}` : `Row ${number}`, box }] : [];
}
