import { badInput } from '@screen-companion/errors';

/** A seeded source of choices, so that any run can be repeated. */
export interface Random {
  /** From 0 up to 1. */
  next(): number;
  /** From `least` to `most`, both included. */
  int(least: number, most: number): number;
  pick<T>(choices: readonly T[]): T;
}

/** The mulberry32 generator. */
export function seeded(seed: number): Random {
  let state = seed >>> 0;
  const next = () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const int = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));
  return { next, int, pick: <T>(choices: readonly T[]) => choices[int(0, choices.length - 1)] as T };
}

/** The value of `--seed`, or a new seed when it is left out. */
export function parseSeed(flag: string | undefined): number {
  const seed = Number(flag ?? Date.now() % 1e6);
  if (!Number.isInteger(seed)) throw badInput('bad_seed', `"${flag}" is not a seed.`, 'Give a whole number.');
  return seed;
}
