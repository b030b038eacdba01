import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { speechFor } from '@screen-companion/core/testing';
import { expect, test } from 'vitest';
import { DEBUG_MODE, liveRig } from '../test-rig.ts';
import { CLOSES, type ReceivedTurn } from '../testing/index.ts';

const TURN_EVERY_MS = 30_000;
const TURNS = (2 * 3_600_000) / TURN_EVERY_MS;

/** Keeping each turn's speech alone would take 7 MB over the measured part, and its frames far more. */
const MAX_GROWTH_BYTES = 4_000_000;

async function liveBytes(): Promise<number> {
  setFlagsFromString('--expose-gc');
  for (let round = 0; round < 3; round++) {
    runInNewContext('gc')();
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

test('two hours with a drop every few minutes keep the mode, goal and history, in flat memory', async () => {
  let last: ReceivedTurn | undefined;
  let minute = '';
  const { ask, server, companion, clock, screens, events, speaker } = await liveRig({
    records: false,
    hear: () => `Question ${minute}`,
    reply(turn) {
      last = turn;
      return `Answer ${minute}.`;
    },
    companion: { settings: { ttlSecs: 3 * 3600, freeKey: true } },
  });
  await companion.activate(DEBUG_MODE, { goal: 'the login' });
  const ends = [
    () => server.goAway(),
    ...[CLOSES.cut, CLOSES.internal, CLOSES.sessionNotFound].map((close) => () => server.drop(close)),
  ];
  const speech = speechFor(1500);
  let earlyBytes = 0;

  for (let turn = 0; turn < TURNS; turn++) {
    const before = minute;
    minute = `m${turn}x`;
    screens.show({ lines: [`Screen ${minute}`] });
    server.faults.handles = turn % 50 > 40 ? 'refused' : undefined;
    if (turn % 7 === 6) ends[turn % ends.length]?.();
    const { responseText } = await ask(turn % 2 ? speech : `Question ${minute}`);

    expect(responseText).toBe(`Answer ${minute}.`);
    expect(last?.instructions).toMatch(/Fix the login\nHelp to find the bug/);
    expect(last?.news).toContain(`Screen ${minute}`);
    if (before) expect(last?.context.map(({ text }) => text).join()).toMatch(`Answer ${before}.`);
    expect(events.filter(({ type }) => type === 'error' || type === 'warning')).toEqual([]);
    events.length = 0;
    speaker.played.length = 0;
    await clock.advance(TURN_EVERY_MS);
    if (turn === TURNS / 3) earlyBytes = await liveBytes();
  }

  expect(companion.status()).toMatchObject({ state: 'idle', goal: 'the login', mode: { name: 'debug' } });
  expect(server.connections.length).toBeGreaterThan(TURNS / 7);
  expect(server.connections.filter(({ open }) => open)).toHaveLength(1);
  expect((await liveBytes()) - earlyBytes).toBeLessThan(MAX_GROWTH_BYTES);
});
