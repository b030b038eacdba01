import type { Box } from '@screen-companion/pointing';
import type { Brightness } from './brightness.ts';

/** A picture cut into square cells, each holding the most that brightness varies across it. */
export interface Relief {
  cells: Uint8Array;
  columns: number;
  rows: number;
  cellSize: number;
}

/** Some touching cells. `fill` is the share of `box` that they cover. */
export interface Blob {
  box: Box<'image'>;
  fill: number;
}

/** The relief in cells of two samples. Each cell overlaps the next by one, so no edge falls between two. */
export function reliefOf(brightness: Brightness): Relief {
  const columns = Math.max((brightness.width - 1) >> 1, 0);
  const rows = Math.max((brightness.height - 1) >> 1, 0);
  const cells = new Uint8Array(columns * rows);
  const { greenAt: at } = brightness;
  for (let row = 0; row < rows; row++) {
    const y = row * 2;
    let corner = at(0, y);
    for (let column = 0; column < columns; column++) {
      const x = column * 2;
      // The diagonal and the next corner between them cross every row and column of the cell.
      const middle = at(x + 1, y + 1);
      const next = at(x + 2, y);
      const below = at(x, y + 2);
      cells[row * columns + column] =
        Math.max(corner, middle, next, below) - Math.min(corner, middle, next, below);
      corner = next;
    }
  }
  return { cells, columns, rows, cellSize: 2 };
}

/** The same relief in cells twice the size, which joins marks that are further apart. */
export function coarser({ cells, columns: fineColumns, rows: fineRows, cellSize }: Relief): Relief {
  const [columns, rows] = [fineColumns >> 1, fineRows >> 1];
  const coarse = new Uint8Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const top = row * 2 * fineColumns + column * 2;
      const bottom = top + fineColumns;
      coarse[row * columns + column] = Math.max(
        cells[top] ?? 0,
        cells[top + 1] ?? 0,
        cells[bottom] ?? 0,
        cells[bottom + 1] ?? 0,
      );
    }
  }
  return { cells: coarse, columns, rows, cellSize: cellSize * 2 };
}

/** The groups of touching cells that vary by `threshold` levels or more. */
export function blobsOf({ cells, columns, rows, cellSize }: Relief, threshold: number): Blob[] {
  const left = cells.slice();
  const blobs: Blob[] = [];
  const pending: number[] = [];
  for (let start = 0; start < left.length; start++) {
    if ((left[start] ?? 0) < threshold) continue;
    let minX = columns;
    let maxX = 0;
    let maxY = 0;
    let count = 0;
    left[start] = 0;
    for (let cell: number | undefined = start; cell !== undefined; cell = pending.pop()) {
      const x = cell % columns;
      const y = (cell - x) / columns;
      minX = Math.min(minX, x);
      maxX = Math.max(maxX, x);
      maxY = Math.max(maxY, y);
      count++;
      for (let nearY = Math.max(y - 1, 0); nearY <= Math.min(y + 1, rows - 1); nearY++) {
        for (let nearX = Math.max(x - 1, 0); nearX <= Math.min(x + 1, columns - 1); nearX++) {
          const near = nearY * columns + nearX;
          if ((left[near] ?? 0) < threshold) continue;
          left[near] = 0;
          pending.push(near);
        }
      }
    }
    const minY = Math.floor(start / columns);
    const [width, height] = [maxX - minX + 1, maxY - minY + 1];
    blobs.push({
      box: {
        x: minX * cellSize,
        y: minY * cellSize,
        width: width * cellSize + 1,
        height: height * cellSize + 1,
      },
      fill: count / (width * height),
    });
  }
  return blobs;
}
