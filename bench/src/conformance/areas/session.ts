import { testMode, testRig } from '@screen-companion/core/testing';
import type { Area, Fields } from '../area.ts';
import { expectEqual, expectFields } from '../expect.ts';
import { runSteps, type SessionStep } from '../session-steps.ts';

/** A companion that is watching and listening stops both at its time limit, with nobody asking for its status. */
async function expectCaptureToEnd(ttlSecs: number): Promise<void> {
  const { companion, clock, microphone, screens, eventsOf } = testRig();
  companion.start({ consent: true, ttlSecs });
  const mode = testMode('watching', { vision_mode: 'push', vision_cadence_ms: 1000 });
  await companion.activate(mode, { watch: true, quiet: true });
  companion.setHandsFree(true);
  async function during(durationMs: number) {
    const before = screens.captureCount;
    await clock.advance(durationMs);
    const ended = eventsOf('session_ended').length;
    return { captured: screens.captureCount > before, listening: microphone.isOpen, ended };
  }
  expectEqual(await during(ttlSecs * 1000 - 1), { captured: true, listening: true, ended: 0 }, 'before');
  await clock.advance(1);
  expectEqual(await during(ttlSecs * 1000), { captured: false, listening: false, ended: 1 }, 'after');
}

/** Consent, the time limit and the history. */
export const session: Area<{ steps: SessionStep[] }, Fields> = {
  async check({ steps }, expected, { fixtures }) {
    const { outcome = {} } = (await runSteps(steps, fixtures.t0_ms)).at(-1) ?? {};
    expectFields({ ...outcome, turn_fields: Object.keys(outcome.turn ?? {}) }, expected);
  },
  ours: {
    'expired-at-ttl': (upstream) => expectCaptureToEnd(45).then(() => upstream),
    'stop-after-ttl': () => ({ stopped: false }),
  },
};
