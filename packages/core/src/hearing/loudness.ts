import { HEARING_RATE, type VoiceDetector } from '../ports/index.ts';

/** About -42 dBFS: under quiet speech, and over a still room. */
const MIN_SPEECH_RMS = 0.008;
const SPEECH_OVER_NOISE = 3;
/** Steady noise is learned in a few seconds; the gaps between words keep speech from being learned. */
const NOISE_RISE_PER_SECOND = 1.5;
const QUIETEST_DB = -60;

function rmsOf(samples: Float32Array): number {
  let sum = 0;
  // An index is several times quicker, and a long clip is judged in one go.
  for (let at = 0; at < samples.length; at++) sum += (samples[at] ?? 0) ** 2;
  return Math.sqrt(sum / (samples.length || 1));
}

/** Loudness from 0 to 1, on the scale that an ear would use. */
export function levelOf(samples: Float32Array): number {
  return Math.min(1, Math.max(0, 1 - (20 * Math.log10(rmsOf(samples))) / QUIETEST_DB));
}

/** Takes anything well above the background for speech. It needs no model. */
export const loudnessDetector: VoiceDetector = {
  start() {
    const quietest = MIN_SPEECH_RMS / SPEECH_OVER_NOISE;
    let noise = quietest;
    return async (samples) => {
      const rms = rmsOf(samples);
      noise = Math.max(
        quietest,
        Math.min(rms, noise * NOISE_RISE_PER_SECOND ** (samples.length / HEARING_RATE)),
      );
      return rms > noise * SPEECH_OVER_NOISE;
    };
  },
};
