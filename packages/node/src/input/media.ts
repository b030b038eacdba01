import { decodeImage, decodeWav, MAX_AUDIO_BYTES, MAX_IMAGE_BYTES } from '@screen-companion/on-device';
import type { Bitmap } from '@screen-companion/pointing';
import { readUserFile } from './read-file.ts';

/** A PNG, JPEG or WebP file as pixels. */
export async function readImage(path: string): Promise<Bitmap> {
  return decodeImage(await readUserFile(path, MAX_IMAGE_BYTES), path);
}

/** A WAV file as a question for `companion.ask`. */
export async function readRecording(path: string): Promise<Float32Array> {
  return decodeWav(await readUserFile(path, MAX_AUDIO_BYTES), path);
}
