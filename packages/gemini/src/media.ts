import type { Sound } from '@screen-companion/core';
import type { EncodedImage } from '@screen-companion/vision';

/** The rate of Gemini's speech, unless its media type names another. */
export const REPLY_RATE = 24_000;

const FULL_SCALE = 0x8000;

/** Well under the number of arguments that any runtime allows in a call. */
const CHARS_PER_CALL = 0x2000;

/** Bytes as Gemini's JSON carries them. */
export interface InlineData {
  mimeType: string;
  data: string;
}

function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHARS_PER_CALL) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHARS_PER_CALL));
  }
  return btoa(binary);
}

/** A masked picture, ready to send. */
export function inlineImage({ bytes, mediaType }: EncodedImage): InlineData {
  return { mimeType: mediaType, data: toBase64(bytes) };
}

/** Sound as 16-bit little-endian PCM. Samples past full scale are clipped. */
export function inlineSound({ samples, sampleRate }: Sound): InlineData {
  const pcm = new DataView(new ArrayBuffer(samples.length * 2));
  samples.forEach((sample, index) => {
    const level = Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, Math.round(sample * FULL_SCALE)));
    pcm.setInt16(index * 2, level, true);
  });
  return { mimeType: `audio/pcm;rate=${sampleRate}`, data: toBase64(new Uint8Array(pcm.buffer)) };
}

/** The whole samples in some PCM. Throws if it is not base64. */
export function soundOf({ mimeType, data }: InlineData): Sound {
  const binary = atob(data);
  const samples = new Float32Array(binary.length >> 1);
  for (let index = 0; index < samples.length; index++) {
    const signedHigh = (binary.charCodeAt(index * 2 + 1) << 24) >> 16;
    samples[index] = (signedHigh | binary.charCodeAt(index * 2)) / FULL_SCALE;
  }
  return { samples, sampleRate: Number(/rate=(\d+)/.exec(mimeType)?.[1] ?? REPLY_RATE) };
}
