import { type Box, grow } from '@screen-companion/pointing';
import type { Brightness } from './brightness.ts';

/** A shape stretched over a small square grid, so that two can be compared whatever their size. */
export interface Outline {
  /** The cells that the shape's lines pass through. */
  cells: number[];
  /** Width over height, before stretching. */
  aspect: number;
  /** How many cells its edges may lie from the middle of its strokes. */
  slack: number;
  /** For every cell, the distance to the nearest of `cells`. Worked out when first needed. */
  distances?: Float32Array;
}

/** Cells along each side: about as many as an icon has pixels, and a margin for the width of its strokes. */
const MARGIN = 2;
const SPAN = 19;
const GRID = SPAN + 1 + 2 * MARGIN;

/** Beyond this many cells a miss is simply a miss. */
const MAX_DISTANCE = 6;

/** Ink differs from its background by at least this many levels. */
const MIN_CONTRAST = 40;

/** Aspects further apart than this ratio belong to different shapes. */
const MAX_STRETCH = 1.35;

/** A shape whose strokes seem wider than this share of its size is solid. */
const MAX_PEN_SHARE = 0.2;

/** The cells in a drawing of middling detail. */
const USUAL_CELLS = 70;

function extentOf(values: readonly number[]) {
  let [least, most] = [Infinity, -Infinity];
  for (const value of values) {
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  return { least, middle: (least + most) / 2, length: most - least };
}

/** `inset` is how far the points lie outside the middle of their strokes, and `blur` how roughly they are known. */
function stretch(xs: readonly number[], ys: readonly number[], inset: number, blur: number): Outline {
  const [across, down] = [extentOf(xs), extentOf(ys)];
  const [width, height] = [Math.max(across.length - 2 * inset, 0), Math.max(down.length - 2 * inset, 0)];
  const longer = Math.max(width, height, 1);
  // A thin shape is not stretched to a square, which would turn its pixels into features.
  const place = (offset: number, length: number) =>
    Math.min(
      Math.max(Math.round((offset / Math.max(length, longer / 1.6) + 0.5) * SPAN) + MARGIN, 0),
      GRID - 1,
    );
  const cells = new Set(
    xs.map(
      (x, index) => place((ys[index] ?? 0) - down.middle, height) * GRID + place(x - across.middle, width),
    ),
  );
  return {
    cells: [...cells],
    aspect: (width + longer / 8) / (height + longer / 8),
    slack: ((inset + blur) * SPAN) / longer,
  };
}

/** The outline of one of an icon's drawings. */
export function traceDrawing(drawing: string): Outline {
  const xs: number[] = [];
  const ys: number[] = [];
  for (const stroke of drawing.split(';')) {
    const parts = stroke.trim().split(' ');
    let corners = parts.map((part) => part.split(',').map(Number));
    if (parts[0] === 'o') {
      const [x = 0, y = 0, radius = 0, from = 0, to = 360] = corners[1] ?? [];
      corners = Array.from({ length: 17 }, (_, step) => {
        const angle = ((from + ((to - from) * step) / 16) * Math.PI) / 180;
        return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      });
    }
    for (const [index, [x = 0, y = 0]] of corners.slice(1).entries()) {
      const [fromX = 0, fromY = 0] = corners[index] ?? [];
      const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) * 2);
      for (let step = 0; step <= steps; step++) {
        xs.push(fromX + ((x - fromX) * step) / steps);
        ys.push(fromY + ((y - fromY) * step) / steps);
      }
    }
  }
  return stretch(xs, ys, 0, 0);
}

/** The level all round a box, if it is plain. */
function backgroundOf(
  { at }: Brightness,
  { x: left, y: top, width, height }: Box<'image'>,
): number | undefined {
  const [right, bottom] = [left + width - 1, top + height - 1];
  const corners = [at(left, top), at(right, top), at(left, bottom), at(right, bottom)].sort((a, b) => a - b);
  const level = ((corners[1] ?? 0) + (corners[2] ?? 0)) >> 1;
  const isStray = (x: number, y: number) => Number(Math.abs(at(x, y) - level) > MIN_CONTRAST / 2);
  let strays = 0;
  for (let x = left; x <= right; x++) strays += isStray(x, top) + isStray(x, bottom);
  for (let y = top; y <= bottom; y++) strays += isStray(left, y) + isStray(right, y);
  return strays < (width + height) / 4 ? level : undefined;
}

/** The outline and the tight box of the ink in `around`, if it stands alone on a plain background. */
export function traceInk(
  brightness: Brightness,
  around: Box<'image'>,
): { outline: Outline; box: Box<'image'> } | undefined {
  const frame = grow(around, 1);
  const { x: left, y: top, width, height } = frame;
  if (left < 0 || top < 0 || left + width > brightness.width || top + height > brightness.height)
    return undefined;
  const background = backgroundOf(brightness, frame);
  if (background === undefined) return undefined;

  const ink = new Uint8Array(width * height);
  let contrast = 0;
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const difference = Math.abs(brightness.at(left + x, top + y) - background);
      ink[y * width + x] = difference;
      contrast = Math.max(contrast, difference);
    }
  }
  if (contrast < MIN_CONTRAST) return undefined;

  // Only the edge of the ink counts, so that a solid icon and a hollow one have the same outline.
  const gap = (index: number) => ((ink[index] ?? 0) > contrast * 0.4 ? 0 : 1);
  const xs: number[] = [];
  const ys: number[] = [];
  let [area, perimeter] = [0, 0];
  for (let index = width; index < ink.length - width; index++) {
    if (gap(index)) continue;
    const sides = gap(index - 1) + gap(index + 1) + gap(index - width) + gap(index + width);
    area++;
    perimeter += sides;
    if (sides === 0) continue;
    xs.push(left + (index % width));
    ys.push(top + Math.floor(index / width));
  }
  const [across, down] = [extentOf(xs), extentOf(ys)];
  const box = { x: across.least, y: down.least, width: across.length + 1, height: down.length + 1 };
  const pen = (2.3 * area) / perimeter;
  const inset = pen > Math.max(box.width, box.height) * MAX_PEN_SHARE ? 0 : Math.max(pen - 1, 0) / 2;
  return { outline: stretch(xs, ys, inset, 0.3), box };
}

function distancesOf(outline: Outline): Float32Array {
  if (outline.distances) return outline.distances;
  const distances = new Float32Array(GRID * GRID).fill(MAX_DISTANCE);
  for (const cell of outline.cells) distances[cell] = 0;
  // One sweep down and one back up carry each distance to the neighbours ahead.
  for (const way of [1, -1]) {
    for (let cell = way > 0 ? 0 : distances.length - 1; cell >= 0 && cell < distances.length; cell += way) {
      const x = cell % GRID;
      let least = distances[cell] ?? 0;
      if (x - way >= 0 && x - way < GRID) least = Math.min(least, (distances[cell - way] ?? 0) + 1);
      const behind = cell - way * GRID;
      for (
        let side = x > 0 ? -1 : 0;
        behind >= 0 && behind < distances.length && side <= 1 && x + side < GRID;
        side++
      ) {
        least = Math.min(least, (distances[behind + side] ?? 0) + (side === 0 ? 1 : Math.SQRT2));
      }
      distances[cell] = least;
    }
  }
  outline.distances = distances;
  return distances;
}

function strayFrom(from: Outline, to: Outline): number {
  const distances = distancesOf(to);
  const slack = from.slack + to.slack;
  let total = 0;
  for (const cell of from.cells) total += Math.max((distances[cell] ?? 0) - slack, 0) ** 2;
  return total / from.cells.length;
}

/** How far each outline strays from the other, as a sum of mean squares. `Infinity` once it is known to pass `limit`. */
export function difference(ink: Outline, drawing: Outline, limit: number): number {
  if (Math.abs(Math.log(ink.aspect / drawing.aspect)) > Math.log(MAX_STRETCH)) return Infinity;
  // Anything lies close to a busy drawing, so a stray from one counts for more.
  const weight = Math.max(drawing.cells.length / USUAL_CELLS, 0.6) ** 1.5;
  const stray = strayFrom(ink, drawing) * weight;
  return stray > limit ? Infinity : stray + 1.5 * strayFrom(drawing, ink) * Math.min(weight, 1);
}
