import { EventEmitter, on } from 'node:events';
import { fromPcm16, type Microphone } from '@screen-companion/core';
import { codeOf, failure } from '@screen-companion/errors';
import { hostProcess } from '@screen-companion/subprocess';
import type { MicrophoneListener, MicrophoneProcess } from './microphone.entry.ts';

/** With no frame for this long the process is stuck in the driver. Starting it and a headset takes less. */
const STALL_MS = 5000;
/** A call lasts as long as its recording, which hands-free has no end. This is the longest timer. */
const LONGEST_MS = 2 ** 31 - 1;

const lost = () =>
  failure(
    'microphone_lost',
    'The microphone stopped working.',
    'Check that it is plugged in, then ask again.',
  );

/** The default input, chosen afresh at each `open`. It throws `no_microphone` or `microphone_lost`. */
export function createMicrophone(): Microphone & {
  /** Starts the process, but not the device, so that the first word is not missed. Rejects with `no_microphone`. */
  prepare(): Promise<void>;
  close(): Promise<void>;
} {
  const frames = new EventEmitter<Record<string, [Uint8Array] | []>>();
  const child = hostProcess<MicrophoneProcess, MicrophoneListener>({
    entry: new URL('../dist/microphone.js', import.meta.url),
    name: 'The microphone',
    local: { hear: (id, frame) => void frames.emit(`frame ${id}`, frame) },
    timeoutMs: LONGEST_MS,
  });
  let recordings = 0;

  async function* open(signal: AbortSignal): AsyncGenerator<Float32Array> {
    if (signal.aborted) return;
    const id = recordings++;
    let problem: unknown;
    const stall = setTimeout(() => {
      problem = lost();
      void child.close();
    }, STALL_MS);
    const alive = () => void stall.refresh();
    const finish = () => {
      if (child.running) child.call.finish(id).catch(() => {});
    };
    const heard = on(frames, `frame ${id}`);
    frames.on(`frame ${id}`, alive);
    signal.addEventListener('abort', finish);
    const recorded = child.call
      .record(id)
      .catch((thrown) => {
        if (codeOf(thrown) === 'process_closed') return;
        problem = codeOf(thrown) === 'no_microphone' ? thrown : lost();
        void child.close();
      })
      .finally(() => {
        frames.off(`frame ${id}`, alive).emit(`frame ${id}`);
        clearTimeout(stall);
      });
    try {
      for await (const [frame] of heard) {
        if (!frame) break;
        yield fromPcm16(frame);
      }
      if (problem) throw problem;
    } finally {
      signal.removeEventListener('abort', finish);
      finish();
      await recorded;
    }
  }

  return { open, prepare: () => child.call.findInput(), close: child.close };
}
