import type { Screen } from '@screen-companion/pointing';

/** A JSON object. */
export type Fields = Record<string, unknown>;

/** What the cases share. */
export interface Fixtures {
  t0_ms: number;
  screens: Record<string, Omit<Screen, 'scale'>[]>;
  mode: Fields;
  event: Fields;
  host_tools: string[];
}

/** What a case is run with. */
export interface Surroundings {
  fixtures: Fixtures;
  /** The folder of upstream's mode files. */
  peerModes: string;
  /** An empty workspace, for this case alone. */
  home: string;
}

/** How one area's cases are put to our packages. */
export interface Area<Input = unknown, Expected = unknown> {
  /** Throws when what our packages do differs from `expected`. */
  check(input: Input, expected: Expected, surroundings: Surroundings): unknown;
  /** By the case's name, for each one with an `ours` line: what we expect in place of upstream's result. */
  ours?: Record<string, (upstream: Expected) => Expected | Promise<Expected>>;
}
