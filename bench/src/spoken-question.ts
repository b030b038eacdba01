import { HEARING_RATE, joinSamples, type Voice } from '@screen-companion/core';
import { silenceFor } from '@screen-companion/core/testing';
import { decodeWav, encodeWav } from '@screen-companion/on-device';
import { createRedactor } from '@screen-companion/privacy';

/** About how long people go on holding the key after their last word. */
const TAIL_MS = 200;

/** Words as a recording of `durationMs` that ends just after them. Words that take longer make it longer. */
export async function spokenQuestion(voice: Voice, words: string, durationMs: number): Promise<Float32Array> {
  const sound = await voice.synthesize(createRedactor({}).redact(words), AbortSignal.timeout(60_000));
  const all = decodeWav(encodeWav([sound]), 'the question');
  const speech = all.subarray(0, all.findLastIndex((sample) => Math.abs(sample) > 0.01) + 1);
  const leadMs = Math.max(0, Math.round(durationMs - TAIL_MS - (speech.length / HEARING_RATE) * 1000));
  return joinSamples([silenceFor(leadMs), speech, silenceFor(TAIL_MS)]);
}
