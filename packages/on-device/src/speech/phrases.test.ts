import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPhrases } from './phrases.ts';

test('every frame of speech is heard once, in order, in phrases that the model can take', () => {
  const run = fc.record({ chance: fc.constantFrom(0, 0.6, 0.9), frames: fc.integer({ min: 4, max: 900 }) });
  fc.assert(
    fc.property(fc.array(run, { maxLength: 8 }), (runs) => {
      const chances = runs.flatMap(({ chance, frames }) => Array<number>(frames).fill(chance));
      const phrases = findPhrases(chances).map((phrase) =>
        phrase.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at)),
      );
      expect(phrases.flat().filter((frame) => chances[frame])).toEqual(
        [...chances.keys()].filter((frame) => chances[frame]),
      );
      expect(phrases.every(({ length }) => length <= 375)).toBe(true);
    }),
    { seed: 1, numRuns: 50 },
  );
});
