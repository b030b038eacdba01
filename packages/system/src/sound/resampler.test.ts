import { expect, test } from 'vitest';
import { createResampler } from './resampler.ts';

const tone = (hertz: number, rate: number) =>
  Float32Array.from({ length: rate / 10 }, (_, at) => Math.sin((2 * Math.PI * hertz * at) / rate));
const peak = (samples: Float32Array) => Math.max(...samples.subarray(200).map(Math.abs));

test.each([
  [16_000, 48_000],
  [22_050, 48_000],
  [24_000, 44_100],
  [48_000, 16_000],
])('from %i to %i Hz, chunks give the same pure tone as the whole', (from, to) => {
  const input = tone(1000, from);
  const whole = createResampler(from, to)(input);
  const resample = createResampler(from, to);
  const cuts = [0, 1, 1, 8, 333, 1000, input.length];
  const chunked = cuts.slice(1).flatMap((end, index) => [...resample(input.subarray(cuts[index], end))]);
  expect(chunked).toHaveLength(to / 10);
  expect(peak(whole.map((sample, at) => sample - (chunked[at] ?? 9)))).toBeLessThan(1e-5);
  expect(peak(whole)).toBeCloseTo(1, 1);
  const factor = 2 * Math.cos((2 * Math.PI * 1000) / to);
  const impurity = whole.map((sample, at) => sample + (whole[at - 2] ?? 0) - factor * (whole[at - 1] ?? 0));
  expect(peak(impurity)).toBeLessThan(1e-3);
});

test('drops what the lower rate cannot hold', () => {
  expect(peak(createResampler(48_000, 16_000)(tone(11_000, 48_000)))).toBeLessThan(1e-3);
});
