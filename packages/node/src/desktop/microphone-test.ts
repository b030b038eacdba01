import { joinSamples, type Microphone, type Transcriber } from '@screen-companion/core';
import { failure } from '@screen-companion/errors';

/** Time for one short sentence. */
const TEST_MS = 4000;

/** Listens for a moment and gives the words that were heard. `onLevel` gets each chunk's peak, from 0 to 1. */
export async function testMicrophone(
  { microphone, transcriber }: { microphone: Microphone; transcriber: Transcriber },
  onLevel: (level: number) => void,
  signal: AbortSignal,
): Promise<string> {
  const chunks: Float32Array[] = [];
  const over = new AbortController();
  const timer = setTimeout(() => over.abort(), TEST_MS);
  transcriber.prepare?.();
  try {
    for await (const samples of microphone.open(AbortSignal.any([signal, over.signal]))) {
      chunks.push(samples);
      onLevel(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
    }
  } finally {
    clearTimeout(timer);
  }
  signal.throwIfAborted();
  const samples = joinSamples(chunks);
  if (samples.some((sample) => sample !== 0)) return transcriber.transcribe(samples, signal);
  throw failure('microphone_silent', 'The microphone gives no sound.', 'Unmute it, or choose another input.');
}
