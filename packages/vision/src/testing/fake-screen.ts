import { badInput } from '@screen-companion/errors';
import {
  type Bitmap,
  type Box,
  convertBox,
  imageBox,
  type Screen,
  type Size,
} from '@screen-companion/pointing';
import { wholePixels } from '../bitmap.ts';
import type { Capture, DesktopWindow, TextLine, TextReader } from '../ports.ts';

// The red of a pixel says what it is. A line's top row spells its text, one UTF-16 unit in green and
// blue, with alternating reds to keep double letters apart. Below it each character has its own pattern.
const EVEN = 1;
const ODD = 2;
const INK = 3;
const PAPER = 250;

/** What {@link fakeScreen} draws. */
export interface FakeScreenOptions {
  /** Boxes are in desktop units, with at least one pixel of width for each character. */
  lines: readonly { text: string; box: Box }[];
  /** In pixels. Default: the screen's size times its scale, or 800 by 600. */
  size?: Size;
  /** Default: screen 0 at the origin, at scale 1. */
  screen?: Screen;
  windows?: readonly DesktopWindow[];
}

/** A white screen whose lines {@link fakeReader} reads back from the pixels alone. */
export function fakeScreen({
  lines,
  size,
  windows,
  ...options
}: FakeScreenOptions): Capture & { pixels: Bitmap } {
  const screen = options.screen ?? { index: 0, x: 0, y: 0, width: 800, height: 600, ...size, scale: 1 };
  const width = size?.width ?? Math.round(screen.width * screen.scale);
  const height = size?.height ?? Math.round(screen.height * screen.scale);
  const pixels = { width, height, data: new Uint8Array(width * height * 4).fill(255) };
  for (const { text, box } of lines) drawLine(pixels, text, convertBox(box, screen, imageBox(pixels)));
  return { screen, pixels, windows };
}

function drawLine(pixels: Bitmap, text: string, box: Box<'image'>): void {
  if (box.width < text.length) {
    throw badInput(
      'box_too_narrow',
      `"${text}" does not fit its box.`,
      'Give each character a pixel or more.',
    );
  }
  const shown = wholePixels(box, pixels);
  if (!shown || !text) return;
  for (let x = shown.x; x < shown.x + shown.width; x++) {
    const index = Math.floor((Math.max(0, x - box.x) * text.length) / box.width);
    const code = text.charCodeAt(index);
    for (let y = shown.y; y < shown.y + shown.height; y++) {
      const row = y - Math.floor(box.y);
      const shade = text[index] !== ' ' && row % 2 && (code >> ((row >> 1) % 8)) & 1 ? INK : PAPER;
      const colour = row === 0 ? [index % 2 ? ODD : EVEN, code >> 8, code & 255] : [shade, shade, shade];
      pixels.data.set(colour, (y * pixels.width + x) * 4);
    }
  }
}

/** Reads what {@link fakeScreen} drew. Like real OCR, it sees only what is in the region or box that it is given. */
export function fakeReader(): TextReader {
  return {
    async detect(pixels, { regions, signal }) {
      signal.throwIfAborted();
      return regions.flatMap((region) => findLines(pixels, region));
    },
    async read(pixels, boxes, signal) {
      signal.throwIfAborted();
      return boxes.map((box) => readLine(pixels, box));
    },
  };
}

const redAt = ({ data, width }: Bitmap, x: number, y: number) => data[(y * width + x) * 4];
const spells = (red?: number) => red === EVEN || red === ODD;
const isPattern = (red?: number) => red === INK || red === PAPER;

function findLines(pixels: Bitmap, region: Box<'image'>): Box<'image'>[] {
  const right = region.x + region.width;
  const bottom = region.y + region.height;
  const boxes: Box<'image'>[] = [];
  for (let y = region.y; y < bottom; y++) {
    for (let x = region.x; x < right; x++) {
      if (!spells(redAt(pixels, x, y))) continue;
      const box = { x, y, width: 1, height: 1 };
      while (x + box.width < right && spells(redAt(pixels, x + box.width, y))) box.width++;
      while (y + box.height < bottom && isPattern(redAt(pixels, x, y + box.height))) box.height++;
      boxes.push(box);
      x += box.width;
    }
  }
  return boxes;
}

function readLine({ data, width }: Bitmap, box: Box<'image'>): TextLine {
  const edges: [number, number][] = [];
  let text = '';
  for (let x = 0; x < box.width; x++) {
    const at = (box.y * width + box.x + x) * 4;
    const [red, high = 0, low = 0] = data.subarray(at, at + 3);
    if (!spells(red)) continue;
    const last = edges.at(-1);
    if (last && red === data[at - 4]) last[1]++;
    else {
      text += String.fromCharCode((high << 8) | low);
      edges.push([x, x + 1]);
    }
  }
  return { text, edges, confidence: 1 };
}
