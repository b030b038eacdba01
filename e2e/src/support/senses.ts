import type { Sound } from '@screen-companion/core';
import { BRAND_COLOR } from '@screen-companion/drawing';
import type { GeminiServer, ReceivedImage } from '@screen-companion/gemini/testing';
import { createOnDevice, decodeImage } from '@screen-companion/on-device';
import { type Bitmap, imageBox } from '@screen-companion/pointing';

const BRAND = [...Buffer.from(BRAND_COLOR.slice(1), 'hex')];

/** How many pixels have the pointer's colour, each channel within `tolerance`. */
export function brandPixels({ data }: Bitmap, tolerance = 0): number {
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    if (BRAND.every((value, channel) => Math.abs((data[at + channel] ?? 0) - value) <= tolerance)) count++;
  return count;
}

/** Everything that reached the server: all text as one string, and each picture. */
export function receivedBy({ connections, requests }: GeminiServer): {
  text: string;
  images: ReceivedImage[];
} {
  const images = requests.flatMap((request) => request.images);
  const messages = connections.flatMap(({ setup, messages }) => [setup, ...messages]);
  const text = JSON.stringify([messages, requests.map((request) => request.text)], (_, value) => {
    if (typeof value?.mimeType !== 'string') return value;
    if (value.mimeType.startsWith('image/'))
      images.push({ mimeType: value.mimeType, bytes: Buffer.from(value.data, 'base64') });
    return undefined;
  });
  return { text, images };
}

/** A test's own ears, eyes and voice, in processes apart from the product's. */
export function createSenses() {
  const { reader, transcriber, voice, close } = createOnDevice();
  const { signal } = new AbortController();
  return {
    /** The words of a recording at 16 kHz, in lower case with no punctuation. */
    hear: async (samples: Float32Array) => plainWords(await transcriber.transcribe(samples, signal)),
    /** All text in a picture, one line for each that OCR finds. */
    async read(image: ReceivedImage | Bitmap): Promise<string> {
      const pixels = 'bytes' in image ? await decodeImage(image.bytes, 'frame') : image;
      const boxes = await reader.detect(pixels, { regions: [imageBox(pixels)], scale: 1, signal });
      return (await reader.read(pixels, boxes, signal)).map(({ text }) => text).join('\n');
    },
    say: (words: string): Promise<Sound> =>
      voice.synthesize(words as Parameters<typeof voice.synthesize>[0], signal),
    close,
  };
}

/** Text as it sounds. */
export function plainWords(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\d']+/gu) ?? []).join(' ');
}
