import { ok } from 'node:assert/strict';
import { manualClock } from '@screen-companion/core/testing';
import { type Clock, createSessions, type SessionEvent, type State } from '@screen-companion/session';
import type { Fields } from './area.ts';
import { outcomeOf } from './expect.ts';

/** A real timer that is set for longer fires at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** One thing done to a session. */
export interface SessionStep {
  start?: { consent: boolean; ttl_secs?: number };
  stop?: { reason?: string };
  status?: object;
  history?: object;
  context?: object;
  wait_ms?: number;
  move?: State;
  message?: string;
  add_turns?: number;
}

function summaryOf(turns: readonly { content: string }[]) {
  return { length: turns.length, first: turns[0]?.content, last: turns.at(-1)?.content, turn: turns[0] };
}

/** Runs steps on a new holder of sessions, and gives the outcome and the events of each. */
export async function runSteps(steps: SessionStep[], startMs: number) {
  const manual = manualClock(startMs);
  const clock: Clock = {
    now: manual.now,
    after(delayMs, callback) {
      ok(delayMs <= MAX_TIMER_MS, `A timer was set for ${delayMs} ms.`);
      return manual.after(delayMs, callback);
    },
  };
  const emitted: SessionEvent[] = [];
  const sessions = createSessions({ clock, emit: (event) => emitted.push(event) });

  function run(step: SessionStep): unknown {
    if (step.start) return sessions.start({ consent: step.start.consent, ttlSecs: step.start.ttl_secs });
    if (step.stop) return sessions.stop(step.stop.reason);
    if (step.status) return sessions.status();
    if (step.history) return summaryOf(sessions.current().history());
    if (step.context) return summaryOf(sessions.current().context());
    if (step.wait_ms) return manual.advance(step.wait_ms);
    if (step.move) return sessions.current().move(step.move, step.message);
    ok(step.add_turns, `There is no such step: ${JSON.stringify(step)}`);
    for (let line = 1; line <= step.add_turns; line++) sessions.current().addTurn('user', `line ${line}`);
    return undefined;
  }

  const done: { outcome: Fields; events: SessionEvent[] }[] = [];
  for (const step of steps)
    done.push({ outcome: await outcomeOf(() => run(step)), events: emitted.splice(0) });
  return done;
}
