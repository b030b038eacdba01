import { decodeImage, imageCodec } from '@screen-companion/on-device';
import type { Bitmap, Box } from '@screen-companion/pointing';
import { createBlockList, createRedactor } from '@screen-companion/privacy';
import { createSight, type TextReader } from '@screen-companion/vision';

/** Far more than a dense 4K screen takes on a busy machine. */
const DEADLINE_MS = 600_000;

/** A picture before and after masking. */
export interface Masked {
  before: Bitmap;
  /** Decoded from `png`, so it is what would be sent. */
  after: Bitmap;
  png: Uint8Array;
  /** What OCR read, unredacted, from the top down. */
  lines: { text: string; box: Box<'image'> }[];
}

/** Sends a picture's file through the product's own reading and masking, with default settings. */
export async function mask(reader: TextReader, file: Uint8Array, scale: number): Promise<Masked> {
  const before = await decodeImage(file, 'the screenshot');
  const lines: Masked['lines'] = [];
  const recording: TextReader = {
    detect: (pixels, options) => reader.detect(pixels, options),
    async read(pixels, boxes, signal) {
      const read = await reader.read(pixels, boxes, signal);
      lines.push(...boxes.map((box, at) => ({ box, text: read[at]?.text ?? '' })));
      return read;
    },
  };
  const sight = createSight({
    reader: recording,
    codec: imageCodec,
    redactor: createRedactor(),
    blockList: createBlockList(),
  });
  const screen = { index: 0, x: 0, y: 0, width: before.width / scale, height: before.height / scale, scale };
  const frame = await sight.read({ screen, pixels: before }, AbortSignal.timeout(DEADLINE_MS)).whole;
  const image = await frame.image({ mediaType: 'image/png' });
  if (!image) throw new Error('The masked frame has no picture.');
  const after = await decodeImage(image.bytes, 'the masked frame');
  return { before, after, png: image.bytes, lines: lines.sort((a, b) => a.box.y - b.box.y) };
}
