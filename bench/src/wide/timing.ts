import { fileURLToPath } from 'node:url';
import { quantile, timed } from '../row.ts';

const WARM_RUNS = 3;

/** The built command line. */
export const CLI = fileURLToPath(new URL('../../../apps/cli/dist/main.js', import.meta.url));

/** One feature, through one interface, on one input. */
export interface Timing {
  interface: string;
  what: string;
  input: string;
  /** The first time, with whatever must be started or loaded. */
  cold_ms: number;
  /** The median of the next few. Each run of a command is a new process, so it has none. */
  warm_ms?: number;
  /** The longest that the event loop stood still. */
  stall_ms?: number;
}

/** Times some work once, and then again a few times. */
export async function coldAndWarm(work: () => unknown): Promise<Pick<Timing, 'cold_ms' | 'warm_ms'>> {
  const times: number[] = [];
  for (let run = 0; run <= WARM_RUNS; run++) times.push(await timed(work));
  return { cold_ms: Math.round(times[0] ?? 0), warm_ms: Math.round(quantile(times.slice(1), 0.5)) };
}

/** An environment with no key and no display, so that only the on-device engine can run. */
export const environmentFor = (home: string) => ({
  PATH: process.env.PATH ?? '',
  SCREEN_COMPANION_HOME: home,
});
