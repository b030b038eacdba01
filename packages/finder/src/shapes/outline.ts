import { type Box, grow } from '@screen-companion/pointing';
import type { Brightness } from './brightness.ts';

/** A shape stretched over a small square grid, so that two can be compared whatever their size. */
export interface Outline {
  /** The cells that the shape's lines pass through. */
  cells: number[];
  /** Width over height, before stretching. */
  aspect: number;
  /** For every cell, the squared distance to the nearest of `cells`. Worked out when first needed. */
  distances?: Float32Array;
}

/** Cells along each side: about as many as an icon has pixels. */
const GRID = 20;

/** Ink differs from its background by at least this many levels. */
const MIN_CONTRAST = 40;

/** Aspects further apart than this ratio belong to different shapes. */
const MAX_STRETCH = 1.35;

function stretch(points: readonly (readonly [number, number])[], penWidth: number): Outline {
  const span = (axis: 0 | 1) => {
    const values = points.map((point) => point[axis]);
    const least = Math.min(...values);
    return { least, length: Math.max(...values) - least };
  };
  const [across, down] = [span(0), span(1)];
  // A thin shape is not stretched to a square, which would turn its pixels into features.
  const shortest = Math.max(across.length, down.length, 1) / 1.6;
  const place = (value: number, { least, length }: typeof across) =>
    Math.round(((value - least - length / 2) / Math.max(length, shortest) + 0.5) * (GRID - 1));
  const cells = new Set(points.map(([x, y]) => place(y, down) * GRID + place(x, across)));
  return { cells: [...cells], aspect: (across.length + penWidth) / (down.length + penWidth) };
}

/** The outline of one of an icon's drawings. */
export function traceDrawing(drawing: string): Outline {
  const points = drawing.split(';').flatMap((stroke): [number, number][] => {
    const parts = stroke.trim().split(' ');
    const corners = parts.map((part) => part.split(',').map(Number));
    if (parts[0] === 'o') {
      const [x = 0, y = 0, radius = 0, from = 0, to = 360] = corners[1] ?? [];
      return Array.from({ length: 61 }, (_, step) => {
        const angle = ((from + ((to - from) * step) / 60) * Math.PI) / 180;
        return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      });
    }
    return corners.slice(1).flatMap(([x = 0, y = 0], index) => {
      const [fromX = 0, fromY = 0] = corners[index] ?? [];
      const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) * 2);
      return Array.from({ length: steps + 1 }, (_, step): [number, number] => [
        fromX + ((x - fromX) * step) / steps,
        fromY + ((y - fromY) * step) / steps,
      ]);
    });
  });
  return stretch(points, 1);
}

/** The outline and the tight box of the ink in `around`, if it stands alone on a plain background. */
export function traceInk(
  brightness: Brightness,
  around: Box<'image'>,
): { outline: Outline; box: Box<'image'> } | undefined {
  const { x: left, y: top, width, height } = grow(around, 1);
  if (left < 0 || top < 0 || left + width > brightness.width || top + height > brightness.height)
    return undefined;
  const rim: number[] = [];
  for (let x = left; x < left + width; x += 2)
    rim.push(brightness.at(x, top), brightness.at(x, top + height - 1));
  for (let y = top; y < top + height; y += 2)
    rim.push(brightness.at(left, y), brightness.at(left + width - 1, y));
  const background = rim.sort((a, b) => a - b)[rim.length >> 1] ?? 0;
  if (rim.filter((level) => Math.abs(level - background) > MIN_CONTRAST / 2).length > rim.length / 8)
    return undefined;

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
  const isInk = (index: number) => (ink[index] ?? 0) > contrast * 0.45;
  const points: [number, number][] = [];
  for (let index = width; index < ink.length - width; index++) {
    if (
      isInk(index) &&
      !(isInk(index - 1) && isInk(index + 1) && isInk(index - width) && isInk(index + width))
    ) {
      points.push([left + (index % width), top + Math.floor(index / width)]);
    }
  }
  const xs = points.map(([x]) => x);
  const [x, y] = [Math.min(...xs), points[0]?.[1] ?? top];
  const box = { x, y, width: Math.max(...xs) - x + 1, height: (points.at(-1)?.[1] ?? y) - y + 1 };
  return { outline: stretch(points, 1), box };
}

function distancesOf(outline: Outline): Float32Array {
  if (outline.distances) return outline.distances;
  const distances = new Float32Array(GRID * GRID).fill(GRID * GRID);
  // Beyond this many cells a miss is simply a miss.
  const reach = 5;
  for (const cell of outline.cells) {
    const [x, y] = [cell % GRID, Math.floor(cell / GRID)];
    for (let nearY = Math.max(y - reach, 0); nearY <= Math.min(y + reach, GRID - 1); nearY++) {
      for (let nearX = Math.max(x - reach, 0); nearX <= Math.min(x + reach, GRID - 1); nearX++) {
        const near = nearY * GRID + nearX;
        distances[near] = Math.min(distances[near] ?? 0, (nearX - x) ** 2 + (nearY - y) ** 2);
      }
    }
  }
  outline.distances = distances;
  return distances;
}

function strayFrom(from: Outline, to: Outline): number {
  const distances = distancesOf(to);
  let total = 0;
  for (const cell of from.cells) total += distances[cell] ?? 0;
  return total / from.cells.length;
}

/** How far each outline strays from the other, as a sum of mean squares. `Infinity` once it is known to pass `limit`. */
export function difference(ink: Outline, drawing: Outline, limit: number): number {
  const stretched = Math.abs(Math.log(ink.aspect / drawing.aspect));
  const isThin = Math.abs(Math.log(drawing.aspect)) > 1;
  if (stretched > Math.log(MAX_STRETCH) * (isThin ? 2 : 1)) return Infinity;
  const stray = strayFrom(ink, drawing);
  return stray > limit ? Infinity : stray + 1.5 * strayFrom(drawing, ink);
}
