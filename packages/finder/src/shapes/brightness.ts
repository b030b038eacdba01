import { type Box, convertBox, imageBox, type Scene, type Size } from '@screen-companion/pointing';

/** A scene's pixels as levels of grey, at about one sample for each desktop unit. Nothing is copied. */
export interface Brightness extends Size {
  /** From 0 to 255. Both coordinates are whole numbers inside the picture. */
  at(x: number, y: number): number;
  /** Green alone, which is most of brightness and three times as quick, for a pass over the whole screen. */
  greenAt(x: number, y: number): number;
  /** How much bluer than red a sample is. */
  blueAt(x: number, y: number): number;
  /** The whole samples that a part of the desktop covers. */
  toSamples(box: Box): Box<'image'>;
  toDesktop(box: Box<'image'>): Box;
}

/** A pass over more samples than a 1440p screen has would stall the turn. */
const MAX_SAMPLES = 3_700_000;

/** A view of a scene's pixels, if it has any. `unitsApart` spaces the samples out, for finding large things sooner. */
export function brightnessOf({ pixels, screen }: Scene, unitsApart = 1): Brightness | undefined {
  if (!pixels) return undefined;
  const { data } = pixels;
  const step = Math.max(
    Math.floor((pixels.width / screen.width) * unitsApart),
    Math.ceil(Math.sqrt((pixels.width * pixels.height) / MAX_SAMPLES)),
  );
  const width = Math.floor(pixels.width / step);
  const height = Math.floor(pixels.height / step);
  const across = 4 * step;
  const down = pixels.width * across;
  const whole = imageBox({ width, height });
  const clamp = (value: number, most: number) => Math.min(Math.max(Math.round(value), 0), most);
  return {
    width,
    height,
    at(x, y) {
      const red = y * down + x * across;
      return ((data[red] ?? 0) * 5 + (data[red + 1] ?? 0) * 9 + (data[red + 2] ?? 0) * 2) >> 4;
    },
    greenAt: (x, y) => data[y * down + x * across + 1] ?? 0,
    blueAt: (x, y) => (data[y * down + x * across + 2] ?? 0) - (data[y * down + x * across] ?? 0),
    toSamples(box) {
      const exact = convertBox(box, screen, whole);
      const x = clamp(exact.x, width);
      const y = clamp(exact.y, height);
      return {
        x,
        y,
        width: clamp(exact.x + exact.width, width) - x,
        height: clamp(exact.y + exact.height, height) - y,
      };
    },
    toDesktop: (box) => convertBox(box, whole, screen),
  };
}

/** The commonest level in a box, which behind text is the background's. */
export function commonestLevel(brightness: Brightness, box: Box<'image'>): number {
  const counts = new Uint32Array(256);
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const level = brightness.at(x, y);
      counts[level] = (counts[level] ?? 0) + 1;
    }
  }
  // Compression spreads one colour over neighbouring levels.
  let [commonest, most] = [0, 0];
  for (let level = 0; level < 256; level++) {
    const around =
      (counts[level] ?? 0) * 2 +
      (counts[Math.max(level - 1, 0)] ?? 0) +
      (counts[Math.min(level + 1, 255)] ?? 0);
    if (around > most) [commonest, most] = [level, around];
  }
  return commonest;
}
