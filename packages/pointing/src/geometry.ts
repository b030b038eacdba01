declare const space: unique symbol;

/** `image` is pixels of one picture, `normalized` is 0-1000 across one screen, `desktop` is the units that span all screens. */
export type Space = 'image' | 'normalized' | 'desktop';

/** A position. The space exists only in the type, so that two spaces cannot be mixed. */
export interface Point<S extends Space = 'desktop'> {
  x: number;
  y: number;
  readonly [space]?: S;
}

/** A width and a height, in the units of whatever has them. */
export interface Size {
  width: number;
  height: number;
}

/** An upright rectangle, from its top left corner. */
export interface Box<S extends Space = 'desktop'> extends Point<S>, Size {}

/** One monitor's place on the desktop. */
export interface Screen extends Box {
  index: number;
  /** Pixels for each desktop unit. */
  scale: number;
}

/** The middle of a box. */
export function centerOf<S extends Space>(box: Box<S>): Point<S> {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Whether a point is in a box. The right and bottom edges belong to the neighbour. */
export function contains<S extends Space>(box: Box<S>, point: Point<S>): boolean {
  return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y && point.y < box.y + box.height;
}

/** What two boxes share, if anything. */
export function intersection<S extends Space>(a: Box<S>, b: Box<S>): Box<S> | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** The smallest box around two others. */
export function union<S extends Space>(a: Box<S>, b: Box<S>): Box<S> {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** A box with a margin on every side. */
export function grow<S extends Space>(box: Box<S>, across: number, down = across): Box<S> {
  return { x: box.x - across, y: box.y - down, width: box.width + 2 * across, height: box.height + 2 * down };
}

/** Width times height. */
export function areaOf({ width, height }: Size): number {
  return width * height;
}

/** How far a point is from the nearest part of a box; 0 inside it. */
export function distanceTo<S extends Space>(box: Box<S>, point: Point<S>): number {
  const across = Math.max(box.x - point.x, 0, point.x - box.x - box.width);
  const down = Math.max(box.y - point.y, 0, point.y - box.y - box.height);
  return Math.hypot(across, down);
}

/** Carries a box from one space to another, given the same area as each space measures it. */
export function convertBox<From extends Space, To extends Space>(
  box: Box<From>,
  from: Box<From>,
  to: Box<To>,
): Box<To> {
  const across = to.width / from.width;
  const down = to.height / from.height;
  return {
    x: to.x + (box.x - from.x) * across,
    y: to.y + (box.y - from.y) * down,
    width: box.width * across,
    height: box.height * down,
  };
}

/** Carries a point from one space to another, given the same area as each space measures it. */
export function convertPoint<From extends Space, To extends Space>(
  point: Point<From>,
  from: Box<From>,
  to: Box<To>,
): Point<To> {
  const { x, y } = convertBox({ x: point.x, y: point.y, width: 0, height: 0 }, from, to);
  return { x, y };
}

/** A whole picture, as a box in its own pixels. */
export function imageBox({ width, height }: Size): Box<'image'> {
  return { x: 0, y: 0, width, height };
}

/** A whole screen, as a model measures it. */
export const NORMALIZED_BOX: Box<'normalized'> = { x: 0, y: 0, width: 1000, height: 1000 };
