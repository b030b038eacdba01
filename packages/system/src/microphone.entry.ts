import { readFile } from 'node:fs/promises';
import { failure, messageOf } from '@screen-companion/errors';
import { serveParent } from '@screen-companion/subprocess';

/** A read blocks for about this long. */
const FRAME_MS = 16;
/** At the library's fixed 16 kHz. */
const FRAME_SAMPLES = 16 * FRAME_MS;
/** Eight seconds, so that a busy machine loses nothing. */
const BUFFERED_FRAMES = 500;
/** Sound that was made before the release can still be on its way from the device for this long. */
const TAIL_MS = 40;
/** With no sound system the library records silence from a device of this name. */
const NO_DEVICE = 'NULL Capture Device';
const ALSA_NULL_PLUGIN = 'Discard all samples';
const NO_INPUT = 'no input was found';

const library = import('@picovoice/pvrecorder-node');
// Each function reports it.
library.catch(() => {});

const noMicrophone = (thrown: unknown) =>
  failure(
    'no_microphone',
    `The microphone could not be opened (${messageOf(thrown).replace(/\.$/, '')}).`,
    'Choose an input in the sound settings and allow its use, or type your question.',
  );

/** With no sound server the library asks ALSA, which lists its plugins as inputs even where no card can record. */
async function areOnlyPlugins(inputs: string[]): Promise<boolean> {
  if (!inputs.some((name) => name.startsWith(ALSA_NULL_PLUGIN))) return false;
  return !(await readFile('/proc/asound/pcm', 'utf8').catch(() => '')).includes('capture');
}

async function openDevice() {
  let recorder: InstanceType<Awaited<typeof library>['PvRecorder']> | undefined;
  try {
    recorder = new (await library).PvRecorder(FRAME_SAMPLES, -1, BUFFERED_FRAMES);
    if (recorder.getSelectedDevice() === NO_DEVICE) throw new Error(NO_INPUT);
    recorder.start();
    return recorder;
  } catch (thrown) {
    recorder?.release();
    throw noMicrophone(thrown);
  }
}

/** When each recording is to end. They share the thread, a frame at a time. */
const recordings = new Map<number, { endsAtMs: number }>();

const functions = {
  /** Lists the inputs and opens none. */
  async findInput(): Promise<void> {
    try {
      const inputs = (await library).PvRecorder.getAvailableDevices();
      if (inputs.every((name) => name === NO_DEVICE) || (await areOnlyPlugins(inputs)))
        throw new Error(NO_INPUT);
    } catch (thrown) {
      throw noMicrophone(thrown);
    }
  },
  /** Sends frames until after `finish`. A read fails after a second with no samples. */
  async record(id: number): Promise<void> {
    const recording = { endsAtMs: Number.POSITIVE_INFINITY };
    recordings.set(id, recording);
    const recorder = await openDevice();
    let heardUpToMs = performance.now();
    while (heardUpToMs < recording.endsAtMs) {
      const askedAtMs = performance.now();
      void parent.hear(id, new Uint8Array(recorder.readSync().buffer));
      // A read that had to wait has emptied the buffer.
      heardUpToMs = performance.now() - askedAtMs >= 1 ? askedAtMs : heardUpToMs + FRAME_MS;
      await new Promise(setImmediate);
    }
    recordings.delete(id);
    recorder.stop();
    recorder.release();
  },
  finish(id: number): void {
    const recording = recordings.get(id);
    if (recording) recording.endsAtMs = performance.now() + TAIL_MS;
  },
};

/** What the microphone's process does. After an error it must be replaced, since it may still hold the device. */
export type MicrophoneProcess = typeof functions;

/** What that process calls in its parent. */
export interface MicrophoneListener {
  /** `frame` is 16-bit PCM. */
  hear(id: number, frame: Uint8Array): void;
}

const parent = serveParent<MicrophoneListener>(functions);
