import type { Sound } from '@screen-companion/core';
import { createResampler } from './resampler.ts';

/** How far ahead a sound must be scheduled for the audio thread to get all of it. */
const LEAD_S = 0.03;
/** Sounds are converted in pieces this long, so that a long one starts at once and `stop` is never kept waiting. */
const PIECE_S = 0.25;

/** A queue of sounds on the context's own clock, each starting on the frame after the last. */
export function createPlayback(context: AudioContext) {
  /** What is scheduled, and how to tell that it has ended. */
  const sources = new Map<AudioBufferSourceNode, () => void>();
  let stream: { rate: number; resample: (chunk: Float32Array) => Float32Array } | undefined;
  let nextFrame = 0;
  let stops = 0;
  let queue: Promise<unknown> = Promise.resolve();

  function schedule(piece: Float32Array, rate: number): Promise<void> | undefined {
    if (stream?.rate !== rate) stream = { rate, resample: createResampler(rate, context.sampleRate) };
    // One NaN would silence the whole mix.
    const samples = new Float32Array(stream.resample(piece.map((sample) => sample || 0)));
    if (samples.length === 0) return undefined;
    const source = context.createBufferSource();
    const buffer = context.createBuffer(1, samples.length, context.sampleRate);
    buffer.copyToChannel(samples, 0);
    source.buffer = buffer;
    source.connect(context.destination);
    if (nextFrame <= context.currentTime * context.sampleRate) {
      nextFrame = Math.ceil((context.currentTime + LEAD_S) * context.sampleRate);
    }
    source.start(nextFrame / context.sampleRate);
    nextFrame += samples.length;
    return new Promise((resolve) => {
      const end = () => {
        sources.delete(source);
        resolve();
      };
      sources.set(source, end);
      source.onended = end;
    });
  }

  return {
    /** Resolves when the sound has played or was stopped. */
    async play({ samples, sampleRate }: Sound): Promise<void> {
      const stopsBefore = stops;
      const pieceLength = Math.ceil(PIECE_S * sampleRate);
      const endings: (Promise<void> | undefined)[] = [];
      const scheduled = queue.then(async () => {
        for (let at = 0; at < samples.length && stops === stopsBefore; at += pieceLength) {
          endings.push(schedule(samples.subarray(at, at + pieceLength), sampleRate));
          await new Promise(setImmediate);
        }
      });
      queue = Promise.allSettled([scheduled]);
      await scheduled;
      await Promise.all(endings);
    },

    stop(): void {
      stops++;
      nextFrame = 0;
      stream = undefined;
      for (const [source, end] of sources) {
        source.stop();
        end();
      }
    },
  };
}
