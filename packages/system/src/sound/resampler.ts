/** Zero crossings of the filter on each side. Sixteen keep its errors some 70 dB below the signal. */
const LOBES = 16;
/** Filter values for each crossing, between which the rest are interpolated. */
const STEPS = 256;

/** One side of a sinc under a Blackman window. */
function lowPass(): Float32Array {
  return Float32Array.from({ length: LOBES * STEPS + 2 }, (_, index) => {
    const angle = (Math.PI * index) / STEPS;
    const taper = 0.42 + 0.5 * Math.cos(angle / LOBES) + 0.08 * Math.cos((2 * angle) / LOBES);
    return index === 0 ? 1 : (taper * Math.sin(angle)) / angle;
  });
}

/**
 * Converts a stream's rate chunk by chunk, with no click where chunks meet, which Web Audio's own conversion of
 * each buffer leaves. The output runs about a millisecond behind the input.
 */
export function createResampler(fromRate: number, toRate: number): (chunk: Float32Array) => Float32Array {
  if (fromRate === toRate) return (chunk) => chunk;
  const filter = lowPass();
  const cutoff = Math.min(1, toRate / fromRate);
  const reach = Math.ceil(LOBES / cutoff);
  let recent = new Float32Array(2 * reach);
  let taken = 0;
  let given = 0;

  return (chunk) => {
    const input = new Float32Array(recent.length + chunk.length);
    input.set(recent);
    input.set(chunk, recent.length);
    const output = new Float32Array(Math.ceil(((taken + chunk.length) * toRate) / fromRate) - given);
    for (let index = 0; index < output.length; index++) {
      const center = ((given + index) * fromRate) / toRate - taken + reach;
      let sum = 0;
      for (let at = Math.ceil(center - LOBES / cutoff); at <= center + LOBES / cutoff; at++) {
        const place = Math.abs(at - center) * cutoff * STEPS;
        const step = Math.floor(place);
        const below = filter[step] ?? 0;
        sum += (input[at] ?? 0) * (below + ((filter[step + 1] ?? 0) - below) * (place - step));
      }
      output[index] = sum * cutoff;
    }
    recent = input.slice(-recent.length);
    taken += chunk.length;
    given += output.length;
    return output;
  };
}
