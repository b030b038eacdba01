import type { Speaker } from '@screen-companion/core';
import { badInput, codeOf, failure } from '@screen-companion/errors';
import { hostProcess } from '@screen-companion/subprocess';
import type { SpeakerListener, SpeakerProcess } from './speaker.entry.ts';

/** Outlasts a question and the wait for its answer. Then the device, its memory and its CPU are given back. */
const IDLE_MS = 30_000;
/** For the process to start and a Bluetooth headset to wake. */
const OPEN_MS = 8000;
/** A device that has played nothing for this long is gone. */
const STALL_MS = 2000;
/** Longer than any reply, since a call lasts until its sound has played. */
const MAX_QUEUE_MS = 3_600_000;
/** The range that Web Audio takes. */
const RATES = { min: 3000, max: 768_000 };

const lost = () =>
  failure('speaker_lost', 'The speaker stopped working.', 'Check the sound output, then ask again.');

/** The default output. `play` rejects with `no_speaker` or `speaker_lost`, and the next one tries afresh. */
export function createSpeaker(): Speaker & { prepare(): void; close(): Promise<void> } {
  const child = hostProcess<SpeakerProcess, SpeakerListener>({
    entry: new URL('../dist/speaker.js', import.meta.url),
    name: 'The speaker',
    local: { beat: () => expectBeat(STALL_MS) },
    idleMs: IDLE_MS,
    timeoutMs: MAX_QUEUE_MS,
  });
  let stall: NodeJS.Timeout | undefined;
  let problem: unknown;
  let closes = 0;

  function expectBeat(withinMs: number) {
    clearTimeout(stall);
    stall = setTimeout(child.close, withinMs).unref();
  }

  async function use(call: () => Promise<void>): Promise<void> {
    const closesBefore = closes;
    if (!child.running) {
      problem = undefined;
      expectBeat(OPEN_MS);
    }
    try {
      await call();
    } catch (thrown) {
      if (closes > closesBefore) return;
      // The sounds queued behind the first are refused only by this close.
      if (codeOf(thrown) === 'no_speaker') {
        problem = thrown;
        void child.close();
      }
      throw problem ?? lost();
    }
  }

  return {
    prepare: () => void use(child.call.open).catch(() => {}),
    async play({ samples, sampleRate }) {
      if (!(sampleRate >= RATES.min && sampleRate <= RATES.max)) {
        const range = `Use a rate from ${RATES.min} to ${RATES.max}.`;
        throw badInput('bad_sound', `A sound with ${sampleRate} samples a second cannot be played.`, range);
      }
      await use(() => child.call.play({ samples, sampleRate }));
    },
    stop() {
      if (child.running) child.call.stop().catch(() => {});
    },
    close() {
      closes++;
      clearTimeout(stall);
      return child.close();
    },
  };
}
