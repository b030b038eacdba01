import { type Bitmap, convertPoint, imageBox, type Point, type Screen } from '@screen-companion/pointing';
import { crop, pixelsUnder, type Raster } from './bitmap.ts';
import type { EncodedImage, ImageCodec } from './ports.ts';
import type { ImageOptions } from './safe-frame.ts';

/** A turn asks for the frame and a few crops. */
const MAX_ENCODINGS = 8;
/** The ring's size in the encoded picture: wide enough to leave an icon inside it visible. */
const RING_RADIUS_PX = 16;
const RING_HALF_WIDTH_PX = 1.5;
/** Opaque magenta, which few interfaces use, as one little-endian RGBA word. */
const RING_COLOUR = 0xffff00ff | 0;

/** Masked pixels and their encodings, which frames of an unchanged screen share. */
export interface Picture {
  pixels: Bitmap;
  encode(options: ImageOptions, mouse?: Point): Promise<EncodedImage | undefined>;
}

/** It is given only masked pixels, so no crop can show more than the frame does. */
export function createPicture(masked: Raster, screen: Screen, codec?: ImageCodec): Picture {
  const encodings = new Map<string, Promise<EncodedImage>>();
  return {
    pixels: { data: masked.data, width: masked.width, height: masked.height },
    async encode({ crop: area = screen, maxSide = Infinity, mediaType = 'image/jpeg', markMouse }, mouse) {
      const box = pixelsUnder(area, screen, masked);
      if (!box || !codec) return undefined;
      const zoom = Math.min(1, maxSide / Math.max(box.width, box.height));
      const reduced = (side: number) => Math.max(1, Math.round(side * zoom));
      const size = { width: reduced(box.width), height: reduced(box.height) };
      const ring = markMouse && mouse ? convertPoint(mouse, screen, imageBox(masked)) : undefined;
      const key = JSON.stringify([box, size, mediaType, ring]);
      let encoding = encodings.get(key);
      if (!encoding) {
        const part =
          ring || box.width < masked.width || box.height < masked.height ? crop(masked, box) : masked;
        if (ring) drawRing(part, ring.x - box.x, ring.y - box.y, zoom);
        encoding = codec.encode(
          { data: part.data, width: part.width, height: part.height },
          { mediaType, size },
        );
        encoding.catch(() => encodings.delete(key));
        encodings.set(key, encoding);
        if (encodings.size > MAX_ENCODINGS) encodings.delete(encodings.keys().next().value as string);
      }
      return encoding;
    },
  };
}

function drawRing({ words, width, height }: Raster, centerX: number, centerY: number, zoom: number): void {
  const reach = (RING_RADIUS_PX + RING_HALF_WIDTH_PX) / zoom;
  for (let y = Math.max(0, Math.floor(centerY - reach)); y < Math.min(height, centerY + reach); y++) {
    for (let x = Math.max(0, Math.floor(centerX - reach)); x < Math.min(width, centerX + reach); x++) {
      const radius = Math.hypot(x - centerX, y - centerY) * zoom;
      if (Math.abs(radius - RING_RADIUS_PX) < RING_HALF_WIDTH_PX) words[y * width + x] = RING_COLOUR;
    }
  }
}
