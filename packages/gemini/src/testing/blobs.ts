import { HEARING_RATE, type Sound } from '@screen-companion/core';
import { type InlineData, REPLY_RATE, soundOf } from '../media.ts';
import { Refusal } from './closes.ts';
import type { ReceivedImage } from './script.ts';

/** How each kind of file starts, in hex. */
const SIGNATURES: Record<string, string> = {
  'image/jpeg': 'ffd8ff',
  'image/png': '89504e47',
  'image/webp': '52494646',
};

/** An ordinary pace of speech. */
const CHARS_PER_SECOND = 15;
const TONE_HZ = 220;

/** Refuses a picture that is not what it says it is. */
export function checkedImage({ mimeType, data }: InlineData, anyBytes = false): ReceivedImage {
  const bytes = Buffer.from(data, 'base64');
  const signature = SIGNATURES[mimeType];
  if (!signature || !(anyBytes || bytes.toString('hex', 0, 4).startsWith(signature))) {
    throw new Refusal(`An image's bytes are not ${mimeType}. For a fake codec, set anyImageBytes.`);
  }
  return { mimeType, bytes };
}

/** Refuses all but whole samples of PCM at 16 kHz. */
export function checkedAudio(blob: InlineData): Float32Array {
  if (blob.mimeType !== 'audio/pcm' && blob.mimeType !== `audio/pcm;rate=${HEARING_RATE}`) {
    throw new Refusal(`Audio is audio/pcm at 16 kHz, not ${blob.mimeType}.`);
  }
  if (Buffer.byteLength(blob.data, 'base64') % 2) throw new Refusal('Audio holds whole samples.');
  return soundOf(blob).samples;
}

/** Stands in for speech: a quiet tone that lasts as long as the words would. */
export function toneFor(text: string): Sound {
  const samples = new Float32Array(Math.ceil((text.length / CHARS_PER_SECOND) * REPLY_RATE));
  for (let at = 0; at < samples.length; at++) {
    samples[at] = 0.2 * Math.sin((2 * Math.PI * TONE_HZ * at) / REPLY_RATE);
  }
  return { samples, sampleRate: REPLY_RATE };
}
