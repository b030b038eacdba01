import type { Sound } from '@screen-companion/core';
import { failure } from '@screen-companion/errors';
import { serveParent } from '@screen-companion/subprocess';
import { createPlayback } from './sound/playback.ts';

const BEAT_MS = 250;

/** The library reports no lost device: its clock stops, and then its calls block. So the parent listens for a beat. */
function beatWhileRunning(context: AudioContext) {
  let lastTime = 0;
  setInterval(() => {
    if (context.currentTime > lastTime) void parent.beat();
    lastTime = context.currentTime;
  }, BEAT_MS);
}

async function openDevice() {
  try {
    const { AudioContext } = await import('node-web-audio-api');
    // 'interactive' asks for a buffer so small that it glitches.
    const context = new AudioContext({ latencyHint: 'playback' });
    beatWhileRunning(context);
    return createPlayback(context);
  } catch {
    const library = process.platform === 'linux' ? ' ALSA (libasound2) must be installed too.' : '';
    throw failure(
      'no_speaker',
      'There is no speaker to play the answer on.',
      `Choose an output in the sound settings.${library}`,
    );
  }
}

const device = openDevice();
// Every call reports it.
device.catch(() => {});

const functions = {
  open: async () => void (await device),
  play: async (sound: Sound) => (await device).play(sound),
  stop: async () => (await device).stop(),
};

/** What the speaker's process does. It holds the device for as long as it runs. */
export type SpeakerProcess = typeof functions;

/** What that process calls in its parent. */
export interface SpeakerListener {
  beat(): void;
}

const parent = serveParent<SpeakerListener>(functions);
