import type { Box, Screen } from '@screen-companion/pointing';

/** The pointer's and the highlight's colour. Nothing else is drawn in it, so it marks the target in a capture. */
export const BRAND_COLOR = '#5B4BFF';

/** The family that captions ask for first. A host that has the font registers it under this name. */
export const FONT_FAMILY = 'Screen Companion';

/** The part of a 2D canvas context that is used. A browser's and Skia's both fit. */
export interface Pen {
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineJoin: string;
  font: string;
  direction: string;
  translate(x: number, y: number): void;
  scale(x: number, y: number): void;
  beginPath(): void;
  closePath(): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  fill(): void;
  stroke(): void;
  fillText(text: string, x: number, y: number): void;
  measureText(text: string): { width: number };
}

/** One small picture: a native window, or a canvas in a page. */
export interface Sprite {
  /** Stays the same from frame to frame. */
  id: string;
  /** In desktop units. */
  box: Box;
  /** The screen whose scale it is drawn at. */
  screen: Screen;
  /** While this and the box's size stay the same, so does the picture, and it need only be moved. */
  look: string;
  /** For the whole picture, from 0 to 1. `paint` does not apply it. */
  opacity: number;
  /** Where its pixels are, or will be before it comes to rest, if that is not just `box`. */
  covers?: Box[];
  /** Draws in desktop units, and leaves the pen changed. Whatever falls outside `box` is to be cut off. */
  paint(pen: Pen): void;
}

/** Makes the pen's path a rounded box. */
export function traceBox(pen: Pen, { x, y, width, height }: Box, radius: number): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
}

/** Draws a line along the pen's path. */
export function stroke(pen: Pen, color: string, width: number): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.stroke();
}

/** Colours the inside of the pen's path. */
export function fill(pen: Pen, color: string): void {
  pen.fillStyle = color;
  pen.fill();
}

/**
 * A soft shadow that ends exactly `reach` from the pen's path.
 * A canvas's own shadow ignores the scale and has no clear end.
 */
export function shade(pen: Pen, reach: number): void {
  for (let step = 1; step <= 8; step++)
    stroke(pen, `rgba(20,14,70,${0.075 - step * 0.008})`, (reach * step) / 4);
}
