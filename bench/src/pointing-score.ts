import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type OpenedCompanion, type OpenOptions, openCompanion } from '@screen-companion/node';
import { type Box, distanceTo, type Target } from '@screen-companion/pointing';
import { rounded } from './row.ts';

/** The first target was inside the right box, outside it, or not given. */
export type Outcome = 'hit' | 'wrong' | 'none';

/** Scores a turn's targets. A point on the box's edge is inside it. */
export function outcomeOf([first]: readonly Target[], box: Box): Outcome {
  if (!first) return 'none';
  return distanceTo(box, { x: first.x, y: first.y }) === 0 ? 'hit' : 'wrong';
}

/** The counts of each outcome, and the shares of hits and of wrong pointers. */
export function tally(name: string, outcomes: readonly Outcome[]) {
  const count = (wanted: Outcome) => outcomes.filter((outcome) => outcome === wanted).length;
  const percent = (wanted: Outcome) => rounded((100 * count(wanted)) / outcomes.length);
  return {
    name,
    cases: outcomes.length,
    hits: count('hit'),
    wrong: count('wrong'),
    none: count('none'),
    hits_percent: percent('hit'),
    wrong_percent: percent('wrong'),
  };
}

/** One object a line for a program, or a table for a person. */
export function printRows(rows: readonly object[], json = false): void {
  if (json) for (const row of rows) console.log(JSON.stringify(row));
  else console.table(rows);
}

/** Lends the companion that `ask` uses, looking at whatever `showImage` is given, in a workspace that is then deleted. */
export async function withCompanion<T>(
  options: OpenOptions,
  use: (opened: OpenedCompanion) => Promise<T>,
): Promise<T> {
  const home = await mkdtemp(join(tmpdir(), 'screen-companion-bench-'));
  const blank = { width: 1, height: 1, data: new Uint8Array(4) };
  let opened: OpenedCompanion | undefined;
  try {
    opened = await openCompanion({ ...options, home, image: blank, speech: 'none' });
    return await use(opened);
  } finally {
    await opened?.close();
    await rm(home, { recursive: true, force: true });
  }
}
