import { expect, it } from 'vitest';
import { createClaims } from './claims.ts';

it('holds an area until a moment after it is given up', () => {
  const [first, second] = [0, 100].map((x) => [{ x, y: 0, width: 10, height: 10 }]);
  const claims = createClaims();
  claims.set(first ?? [], 0);
  expect(claims.at(60_000)).toEqual(first);
  claims.set(second ?? [], 60_000);
  claims.set(second ?? [], 60_300);
  expect(claims.at(60_300)).toEqual([first, second].flat());
  expect(claims.at(60_500)).toEqual(second);
});
