import type { Sound } from '@screen-companion/core';
import { failure } from '@screen-companion/errors';
import { serveParent } from '@screen-companion/subprocess';
import { createPlayback } from './sound/playback.ts';

const CLOCK_CHECK_MS = 250;
/** Two seconds: a Bluetooth headset can take one to wake. */
const MAX_STILL_CHECKS = 8;

/** The library reports no lost device; its clock just stops. It cannot be closed then, so the process ends. */
function exitWhenStalled(context: AudioContext) {
  let lastTime = 0;
  let stillChecks = 0;
  setInterval(() => {
    stillChecks = context.currentTime === lastTime ? stillChecks + 1 : 0;
    lastTime = context.currentTime;
    if (stillChecks >= MAX_STILL_CHECKS) process.kill(process.pid, 'SIGKILL');
  }, CLOCK_CHECK_MS);
}

async function openDevice() {
  try {
    const { AudioContext } = await import('node-web-audio-api');
    // 'interactive' asks for a buffer so small that it glitches.
    const context = new AudioContext({ latencyHint: 'playback' });
    exitWhenStalled(context);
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

serveParent(functions);
