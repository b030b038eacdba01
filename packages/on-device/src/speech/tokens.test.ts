import { expect, test } from 'vitest';
import { loopAtEnd, textOf } from './tokens.ts';

test('a loop is cut back to one copy, and a word said twice or a round number is left', () => {
  expect(loopAtEnd([9, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4])).toBe(8);
  expect(loopAtEnd([9, ...Array(10).fill(5)])).toBe(9);
  expect(loopAtEnd([1, 2, 3, 1, 2, 3])).toBe(0);
  expect(loopAtEnd([1, 0, 0, 0, 0, 0, 0])).toBe(0);
});

test('byte tokens join into a character', () => {
  expect(textOf([0, 1, 2], ['▁caf', '<0xC3>', '<0xA9>'])).toBe('café');
});
