import { toSnakeCase } from '@screen-companion/core';
import type { Area } from '../area.ts';
import { expectEqual } from '../expect.ts';
import { runSteps, type SessionStep } from '../session-steps.ts';

const UPSTREAM_NAMES = {
  session_started: 'CompanionSessionStarted',
  state: 'CompanionStateChanged',
  session_ended: 'CompanionSessionEnded',
};

/** The events of the last step or, as `lastSteps`, of each of the last few. */
export const events: Area<{ steps: SessionStep[] }, unknown[] | { lastSteps: unknown[] }> = {
  async check({ steps }, expected, { fixtures }) {
    const lastSteps = Array.isArray(expected) ? [expected] : expected.lastSteps;
    const sent = (await runSteps(steps, fixtures.t0_ms)).map(({ events }) =>
      events.map(({ type, ...payload }) => ({ event: UPSTREAM_NAMES[type], payload: toSnakeCase(payload) })),
    );
    expectEqual(sent.slice(-lastSteps.length), lastSteps);
  },
  ours: { 'ended-by-ttl': (upstream) => ({ lastSteps: [upstream, []] }) },
};
