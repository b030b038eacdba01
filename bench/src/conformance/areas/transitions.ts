import type { State } from '@screen-companion/session';
import type { Area } from '../area.ts';
import { expectEqual } from '../expect.ts';
import { runSteps } from '../session-steps.ts';

const WAY_TO: Record<State, State[]> = {
  idle: [],
  listening: ['listening'],
  thinking: ['listening', 'thinking'],
  speaking: ['listening', 'thinking', 'speaking'],
  pointing: ['listening', 'thinking', 'pointing'],
  error: ['error'],
};

/** Each move of a row of the table, tried on a running session. */
export const transitions: Area<{ from: State }, Record<State, boolean>> = {
  async check({ from }, expected, { fixtures }) {
    for (const to of Object.keys(WAY_TO) as State[]) {
      const moves = [...WAY_TO[from], to].map((move) => ({ move }));
      const done = await runSteps([{ start: { consent: true } }, ...moves, { status: {} }], fixtures.t0_ms);
      expectEqual(
        { error: done.at(-2)?.outcome.error, state: done.at(-1)?.outcome.state },
        expected[to] ? { state: to } : { error: 'invalid_transition', state: from },
        to,
      );
    }
  },
};
