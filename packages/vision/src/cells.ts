import { type Bitmap, type Box, grow, type Screen, union } from '@screen-companion/pointing';
import { rasterOf, stir, wholePixels } from './bitmap.ts';
import { joinOverlapping } from './boxes.ts';

/** Narrow enough to tell a caret from a letter. In desktop units. */
export const CELL_WIDTH = 4;
const CELL_HEIGHT = 8;
/** Cells this close belong together, as the words of a line do. In desktop units. */
const GAP = 16;

/** A screen cut into cells. Boxes are in desktop units from the screen's own corner. */
export interface Grid {
  /** One hash for each cell, row by row. At scale 2, one pixel in four is enough to see any letter. */
  hash(pixels: Bitmap): Int32Array;
  /** Calls `visit` with each cell that `box` touches. */
  each(box: Box, visit: (cell: number) => void): void;
  /** Marks with 1 the cells that differ. */
  differences(a: Int32Array, b: Int32Array): Uint8Array;
  /** The boxes around groups of marked cells. */
  groups(marks: Uint8Array): Box[];
  /** Unmarks the cells in `box`, and gives the box around those that were marked. */
  take(marks: Uint8Array, box: Box): Box | undefined;
  /** The share of the marked cells in `box` that pass a test. */
  share(marks: Uint8Array, box: Box, test: (cell: number) => boolean): number;
}

/** The grid for pictures of one size. */
export function createGrid(screen: Screen, { width, height }: Bitmap): Grid {
  const scale = width / screen.width;
  const step = Math.max(1, Math.floor(scale));
  const stepsAcross = Math.max(1, Math.round((CELL_WIDTH * scale) / step));
  const across = stepsAcross * step;
  const down = Math.max(1, Math.round(CELL_HEIGHT * scale));
  const columns = Math.floor(width / across);
  const rows = Math.ceil(height / down);
  const unitX = across / scale;
  const unitY = down / scale;
  const boxOf = (cell: number): Box => ({
    x: (cell % columns) * unitX,
    y: Math.floor(cell / columns) * unitY,
    width: unitX,
    height: unitY,
  });
  const each: Grid['each'] = (area, visit) => {
    const inCells = {
      x: area.x / unitX,
      y: area.y / unitY,
      width: area.width / unitX,
      height: area.height / unitY,
    };
    const box = wholePixels(inCells, { width: columns, height: rows });
    for (let row = 0; box && row < box.height; row++) {
      for (let column = 0; column < box.width; column++) visit((box.y + row) * columns + box.x + column);
    }
  };

  return {
    hash(pixels) {
      const { words } = rasterOf(pixels);
      const hashes = new Int32Array(columns * rows);
      for (let y = 0; y < height; y += step) {
        hashRow(words, y * width, hashes.subarray(Math.floor(y / down) * columns), columns, across, step);
      }
      return hashes;
    },
    each,
    differences(a, b) {
      const marks = new Uint8Array(a.length);
      for (let cell = 0; cell < a.length; cell++) if (a[cell] !== b[cell]) marks[cell] = 1;
      return marks;
    },
    take(marks, box) {
      let taken: Box | undefined;
      each(box, (cell) => {
        if (marks[cell]) taken = union(taken ?? boxOf(cell), boxOf(cell));
        marks[cell] = 0;
      });
      return taken;
    },
    share(marks, box, test) {
      let marked = 0;
      let passed = 0;
      each(box, (cell) => {
        if (marks[cell]) marked++;
        if (marks[cell] && test(cell)) passed++;
      });
      return passed / marked;
    },
    groups(marks) {
      const runs: Box[] = [];
      for (let cell = marks.indexOf(1); cell >= 0; cell = marks.indexOf(1, cell + 1)) {
        const box = boxOf(cell);
        const last = runs.at(-1);
        if (last?.y === box.y && box.x - last.x - last.width < GAP) last.width = box.x + unitX - last.x;
        else runs.push(box);
      }
      return joinOverlapping(runs.map((run) => grow(run, GAP / 2))).map((box) => grow(box, -GAP / 2));
    },
  };
}

function hashRow(
  words: Int32Array,
  start: number,
  hashes: Int32Array,
  columns: number,
  across: number,
  step: number,
) {
  for (let cell = 0, at = start; cell < columns; cell++) {
    let hash = hashes[cell] as number;
    for (const end = at + across; at < end; at += step) hash = stir(hash, words[at] as number);
    hashes[cell] = hash;
  }
}
