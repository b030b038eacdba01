import type { Bitmap } from '@screen-companion/pointing';
import type { Area, Grey } from './models.ts';

/**
 * An area of a picture in grey, each pixel the mean of `step` by `step`. Red and blue count for more than the
 * eye gives them, so that blue on black and yellow on white keep some contrast.
 */
export function greyOf({ data: rgba, width: stride }: Bitmap, area: Area, step = 1): Grey {
  const width = Math.floor(area.width / step);
  const height = Math.floor(area.height / step);
  const data = new Uint8Array(width * height);
  const at = (offset: number) =>
    5 * (rgba[offset] as number) + 8 * (rgba[offset + 1] as number) + 3 * (rgba[offset + 2] as number);
  for (let y = 0, to = 0; y < height; y++) {
    let from = ((area.y + y * step) * stride + area.x) * 4;
    if (step === 1) {
      for (const end = to + width; to < end; to++, from += 4) data[to] = at(from) >> 4;
      continue;
    }
    for (const end = to + width; to < end; to++, from += 4 * step) {
      let sum = 0;
      for (let down = 0; down < step; down++) {
        for (let across = 0; across < step; across++) sum += at(from + (down * stride + across) * 4);
      }
      data[to] = sum / (16 * step * step);
    }
  }
  return { data, width, height };
}

/** The whole pixels that a box touches and `bounds` holds. */
export function within(box: Area, bounds: Area): Area {
  const x = Math.max(bounds.x, Math.floor(box.x));
  const y = Math.max(bounds.y, Math.floor(box.y));
  const right = Math.min(bounds.x + bounds.width, Math.ceil(box.x + box.width));
  const bottom = Math.min(bounds.y + bounds.height, Math.ceil(box.y + box.height));
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

/** Copies an area of one picture to a place in another. */
export function paste(from: Grey, area: Area, to: Grey, x: number, y: number): void {
  for (let row = 0; row < area.height; row++) {
    const start = (area.y + row) * from.width + area.x;
    to.data.set(from.data.subarray(start, start + area.width), (y + row) * to.width + x);
  }
}

/** A picture of one shade. */
export function blank(width: number, height: number, shade = 0): Grey {
  return { data: new Uint8Array(width * height).fill(shade), width, height };
}

/** A shade this common is the paper. Under that, a bold word may outnumber it. */
const PAPER_SHARE = 0.45;

/** A picture's background shade, and its two extremes. */
export function shadesOf({ data, width }: Grey): { paper: number; darkest: number; lightest: number } {
  const counts = new Uint32Array(256);
  for (let at = 0; at < data.length; at++) (counts[data[at] as number] as number)++;
  let paper = 0;
  for (let shade = 1; shade < 256; shade++)
    if ((counts[shade] as number) > (counts[paper] as number)) paper = shade;
  if ((counts[paper] as number) < data.length * PAPER_SHARE) {
    const rim = new Uint8Array(2 * width);
    rim.set(data.subarray(0, width));
    rim.set(data.subarray(-width), width);
    paper = rim.sort()[width] ?? paper;
  }
  return { paper, darkest: counts.findIndex(Boolean), lightest: counts.findLastIndex(Boolean) };
}

/** For each shade, how far it is from a picture's paper: 0 to 255, whatever the theme and the contrast. */
export function inkShades(picture: Grey, leastContrast = 1): Uint8Array {
  const { paper, darkest, lightest } = shadesOf(picture);
  const contrast = Math.max(paper - darkest, lightest - paper, leastContrast);
  return new Uint8Array(256).map((_, shade) => Math.min(255, (255 * Math.abs(shade - paper)) / contrast));
}
