import { fromPcm16, type Sound, toPcm16 } from '@screen-companion/core';
import type { EncodedImage } from '@screen-companion/vision';

/** The rate of Gemini's speech, unless its media type names another. */
export const REPLY_RATE = 24_000;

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

/** Speech, ready to send. */
export function inlineSound({ samples, sampleRate }: Sound): InlineData {
  return { mimeType: `audio/pcm;rate=${sampleRate}`, data: toBase64(toPcm16(samples)) };
}

/** The whole samples in some PCM. Throws if it is not base64. */
export function soundOf({ mimeType, data }: InlineData): Sound {
  const binary = atob(data);
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  return { samples: fromPcm16(bytes), sampleRate: Number(/rate=(\d+)/.exec(mimeType)?.[1] ?? REPLY_RATE) };
}
