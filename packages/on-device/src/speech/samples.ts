import type { Sound } from '@screen-companion/core';

/** Lobes on each side of the low-pass filter. With 12, what would fold back into speech is 60 dB down. */
const LOBES = 12;
/** The filter passes this share of what the lower rate can hold. */
const PASSED = 0.92;
/** Positions between two samples for which the filter is worked out ahead. */
const PHASES = 256;

/** A recording that peaks below this is turned up to it. */
const USUAL_PEAK = 0.3;
/** 46 dB. More would only make a roar of the last bit's noise. */
const MAX_GAIN = 200;

/** A Blackman-windowed sinc, as `taps` weights for each phase. */
function filterBank(cutoff: number, taps: number): Float32Array {
  return Float32Array.from({ length: PHASES * taps }, (_, at) => {
    const distance = (at % taps) - (taps / 2 - 1) - Math.floor(at / taps) / PHASES;
    const angle = Math.PI * distance * cutoff;
    const turn = (2 * Math.PI * distance) / taps;
    return (
      cutoff *
      (angle ? Math.sin(angle) / angle : 1) *
      (0.42 + 0.5 * Math.cos(turn) + 0.08 * Math.cos(2 * turn))
    );
  });
}

/** A sound's samples at another rate. */
export function resample({ samples, sampleRate }: Sound, rate: number): Float32Array {
  if (sampleRate === rate) return samples;
  const cutoff = PASSED * Math.min(1, rate / sampleRate);
  const taps = 2 * Math.ceil(LOBES / cutoff);
  const bank = filterBank(cutoff, taps);
  const result = new Float32Array(Math.round((samples.length * rate) / sampleRate));
  for (let index = 0; index < result.length; index++) {
    const position = (index * sampleRate) / rate;
    const first = Math.floor(position) - (taps / 2 - 1);
    const offset = Math.floor((position % 1) * PHASES) * taps - first;
    let sum = 0;
    for (let at = Math.max(0, first), end = Math.min(samples.length, first + taps); at < end; at++) {
      sum += (samples[at] as number) * (bank[offset + at] as number);
    }
    result[index] = sum;
  }
  return result;
}

/** A quiet recording turned up, since the models take one for silence. Any other is returned as it is. */
export function amplified(samples: Float32Array): Float32Array {
  let peak = 0;
  for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at] as number));
  if (peak >= USUAL_PEAK || peak === 0) return samples;
  const gain = Math.min(MAX_GAIN, USUAL_PEAK / peak);
  return samples.map((sample) => sample * gain);
}
