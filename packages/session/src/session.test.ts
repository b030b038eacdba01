import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createEmitter, createSessions, type SessionEvent } from './index.ts';

const DAY_MS = 86_400_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function started(ttlSecs?: number) {
  const events: SessionEvent[] = [];
  const sessions = createSessions({ emit: (event) => events.push(event) });
  sessions.start({ consent: true, ttlSecs });
  return { sessions, events, session: sessions.current() };
}

it('needs consent, and holds one session at a time', () => {
  const { sessions } = started();
  expect(() => sessions.start({ consent: true })).toThrow('already running');
  sessions.stop();
  expect(() => sessions.start({ consent: false })).toThrow('consent');
  expect(() => sessions.current()).toThrow('No session');
});

it('refuses a move outside the table, and changes nothing', () => {
  const { session, events } = started();
  expect(() => session.move('speaking')).toThrow('from idle to speaking');
  expect([session.state, events.length]).toEqual(['idle', 1]);
});

it('ends by itself at a time limit too long for one timer', () => {
  const { session, events } = started((30 * DAY_MS) / 1000);
  vi.advanceTimersByTime(30 * DAY_MS - 1);
  expect(session.signal.aborted).toBe(false);
  vi.advanceTimersByTime(1);
  expect(session.signal.aborted).toBe(true);
  expect(events.at(-1)).toMatchObject({ type: 'session_ended', reason: 'ttl_expired' });
});

it('has ended when the machine slept past its limit, and says so once', () => {
  const { sessions } = started(60);
  vi.setSystemTime(Date.now() + DAY_MS);
  expect([sessions.status().lastError, sessions.status().lastError]).toEqual(['session expired', null]);
});

it('keeps 50 turns and gives 20 as context', () => {
  const { session } = started();
  for (let line = 1; line <= 53; line++) session.addTurn('user', String(line));
  expect([session.history()[0]?.content, session.context()[0]?.content]).toEqual(['4', '34']);
});

it('gives every listener the same order, and survives one that throws or rejects', async () => {
  const [heard, failures]: unknown[][] = [[], []];
  const emitter = createEmitter<number>((thrown) => failures?.push(thrown));
  emitter.on((event) => event === 1 && emitter.emit(2));
  emitter.on((event) => (event === 1 ? Promise.reject(new Error('late')) : JSON.parse('')));
  emitter.on((event) => heard?.push(event));
  emitter.emit(1);
  await vi.runAllTimersAsync();
  expect(heard).toEqual([1, 2]);
  expect(failures).toHaveLength(2);
});
