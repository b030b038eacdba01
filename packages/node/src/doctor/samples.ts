import type { Voice } from '@screen-companion/core';
import { decodeImage, decodeWav, encodeWav } from '@screen-companion/on-device';
import { drawTargets } from '@screen-companion/overlay';
import { type Bitmap, targetAt } from '@screen-companion/pointing';
import { createRedactor } from '@screen-companion/privacy';

/** The screen that generated pictures stand for. */
export const SAMPLE_SCREEN = { index: 0, x: 0, y: 0, width: 640, height: 360, scale: 1 };

/** A picture of one colour. */
export function plainPicture([red, green, blue]: readonly number[]): Bitmap {
  const { width, height } = SAMPLE_SCREEN;
  const pixel = [red ?? 0, green ?? 0, blue ?? 0, 255];
  return { width, height, data: new Uint8Array(width * height * 4).map((_, at) => pixel[at % 4] ?? 0) };
}

/** A picture that shows some words, in the bundled font. */
export async function pictureSaying(words: string): Promise<Bitmap> {
  const target = targetAt('', SAMPLE_SCREEN, { x: 100, y: 100 }, 'estimate');
  return decodeImage(
    await drawTargets(plainPicture([255, 255, 255]), SAMPLE_SCREEN, [target], words),
    'the sample',
  );
}

/** Words as a spoken question. */
export async function spoken(voice: Voice, words: string): Promise<Float32Array> {
  const sound = await voice.synthesize(createRedactor({}).redact(words), new AbortController().signal);
  return decodeWav(encodeWav([sound]), 'the sample');
}
