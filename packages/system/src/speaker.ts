import type { Speaker } from '@screen-companion/core';
import { badInput, codeOf, failure } from '@screen-companion/errors';
import { hostProcess } from '@screen-companion/subprocess';
import type { SpeakerProcess } from './speaker.entry.ts';

/** Outlasts a question and the wait for its answer. Then the device, its memory and its CPU are given back. */
const IDLE_MS = 30_000;
/** For the device to open, or beyond the end of the queue, before the process counts as hung. */
const GRACE_MS = 10_000;
/** Longer than any reply, since a call lasts until its sound has played. */
const MAX_QUEUE_MS = 3_600_000;
/** The range that Web Audio takes. */
const RATES = { min: 3000, max: 768_000 };

const lost = () =>
  failure('speaker_lost', 'The speaker stopped working.', 'Check the sound output, then ask again.');

/** The default output. `play` rejects with `no_speaker` or `speaker_lost`, and the next one tries afresh. */
export function createSpeaker(): Speaker & { prepare(): void; close(): Promise<void> } {
  const child = hostProcess<SpeakerProcess>({
    entry: new URL('../dist/speaker.js', import.meta.url),
    name: 'The speaker',
    idleMs: IDLE_MS,
    timeoutMs: MAX_QUEUE_MS,
  });
  let queueEndsAtMs = 0;

  async function within(durationMs: number, call: Promise<void>): Promise<void> {
    let hung = false;
    const deadline = setTimeout(() => {
      hung = true;
      void child.close();
    }, durationMs + GRACE_MS);
    try {
      await call;
    } catch (thrown) {
      const code = codeOf(thrown);
      queueEndsAtMs = 0;
      if (code === 'process_closed' && !hung) return;
      if (code !== 'no_speaker') throw lost();
      void child.close();
      throw thrown;
    } finally {
      clearTimeout(deadline);
    }
  }

  return {
    prepare: () => void within(0, child.call.open()).catch(() => {}),
    async play({ samples, sampleRate }) {
      if (!(sampleRate >= RATES.min && sampleRate <= RATES.max)) {
        const range = `Use a rate from ${RATES.min} to ${RATES.max}.`;
        throw badInput('bad_sound', `A sound with ${sampleRate} samples a second cannot be played.`, range);
      }
      const nowMs = performance.now();
      queueEndsAtMs = Math.max(queueEndsAtMs, nowMs) + (1000 * samples.length) / sampleRate;
      await within(queueEndsAtMs - nowMs, child.call.play({ samples, sampleRate }));
    },
    stop() {
      queueEndsAtMs = 0;
      if (child.running) within(0, child.call.stop()).catch(() => {});
    },
    close: child.close,
  };
}
