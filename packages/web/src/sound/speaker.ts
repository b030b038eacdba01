import type { Speaker } from '@screen-companion/core';

/** A sound that is started at the clock's own time loses its first samples. */
const LEAD_SECS = 0.03;

/** Plays through Web Audio until `signal` aborts. Until the user has touched the page, a browser lets nothing play. */
export function webAudioSpeaker(signal: AbortSignal): Speaker {
  const playing = new Map<AudioBufferSourceNode, () => void>();
  let context: AudioContext | undefined;
  let freeAtSecs = 0;
  signal.addEventListener('abort', () => void context?.close());

  function open(sampleRate: number): AudioContext {
    // At any other rate each chunk is resampled alone, and the joins click.
    if (context?.sampleRate !== sampleRate && playing.size === 0) {
      void context?.close();
      [context, freeAtSecs] = [undefined, 0];
    }
    context ??= new AudioContext({ sampleRate });
    void context.resume();
    return context;
  }

  return {
    async play({ samples, sampleRate }) {
      if (samples.length === 0 || signal.aborted || navigator.userActivation?.hasBeenActive === false) return;
      const audio = open(sampleRate);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.getChannelData(0).set(samples);
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      const startSecs = freeAtSecs > audio.currentTime ? freeAtSecs : audio.currentTime + LEAD_SECS;
      source.start(startSecs);
      freeAtSecs = startSecs + buffer.duration;
      await new Promise<void>((resolve) => {
        playing.set(source, resolve);
        source.onended = () => resolve();
      });
      playing.delete(source);
    },
    stop() {
      for (const [source, resolve] of playing) {
        source.stop();
        resolve();
      }
      freeAtSecs = 0;
    },
  };
}
