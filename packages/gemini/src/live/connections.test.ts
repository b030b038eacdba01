import { inspect } from 'node:util';
import { speechFor, testMode } from '@screen-companion/core/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DEBUG_MODE, type LiveRigOptions, liveRig, until, useSkippableTime } from '../test-rig.ts';
import { CLOSES, type ReceivedTurn } from '../testing/index.ts';

const contextOf = (turn?: ReceivedTurn) => turn?.context.map(({ text }) => text).join('\n') ?? '';

test.each<[string, LiveRigOptions, string, RegExp]>([
  [
    'a retired model',
    { engine: { model: 'gemini-2.0-flash-live-001' } },
    'gemini_model',
    /live-001.*Leave the model/,
  ],
  ['a wrong key', { engine: { apiKey: 'wrong-key' } }, 'gemini_key', /not valid.*GEMINI_API_KEY/],
  [
    'an expired key',
    { faults: { closeAtSetup: CLOSES.expiredKey } },
    'gemini_key',
    /expired.*GEMINI_API_KEY/,
  ],
  ['an unseen key', { faults: { closeAtSetup: CLOSES.noKey } }, 'gemini_no_key', /no API key/],
  ['a spent quota', { faults: { closeAtSetup: CLOSES.quota } }, 'gemini_quota', /quota.*billing/],
  ['spent credit', { faults: { closeAtSetup: CLOSES.noCredit } }, 'gemini_quota', /credit/],
  ['a barred project', { faults: { closeAtSetup: CLOSES.denied } }, 'gemini_key', /denied access/],
  ['a refused region', { faults: { closeAtSetup: CLOSES.region } }, 'gemini_region', /region.*on-device/],
  ['an unknown voice', { engine: { voice: 'alloy' }, refusalsExpected: true }, 'gemini_voice', /alloy.*Kore/],
  [
    'a refused setup',
    { faults: { closeAtSetup: CLOSES.invalidArgument } },
    'gemini_refused',
    /doctor --live/,
  ],
])('%s has its own message and fix, and is tried once', async (_, options, code, message) => {
  const { ask, server, companion } = await liveRig(options);
  await until(() => server.connections[0]?.open === false);
  await expect(ask('Hello?')).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  expect(server.connections).toHaveLength(1);
  expect(companion.status().state).toBe('idle');
});

test.each(['', '"quoted-key"', 'two words'])(
  'the key %j is refused before anything is sent',
  async (apiKey) => {
    const { ask, server } = await liveRig({ engine: { apiKey } });
    await expect(ask('Hello?')).rejects.toThrow(/GEMINI_API_KEY/);
    expect(server.connections).toEqual([]);
  },
);

test('a key pasted with a line break works', async () => {
  const { ask } = await liveRig({ apiKey: 'pasted-key', engine: { apiKey: ' pasted-key\r\n' } });
  expect((await ask('Hello?')).responseText).toBe('Okay.');
});

test('a key that the server repeats, even cut short, is in no error', async () => {
  const { ask, server } = await liveRig();
  const reason = `Permission denied: Consumer 'api_key:${server.apiKey.slice(0, 20)}`;
  server.options.reply = (_, model) => model.close({ code: 1008, reason });
  const error = await ask('Hello?').catch((thrown) => thrown);
  expect(error.code).toBe('gemini_key');
  expect(inspect(error, { depth: 9 })).not.toContain(server.apiKey.slice(0, 8));
});

test('the environment cannot change the API version or the backend', async () => {
  vi.stubEnv('GOOGLE_GENAI_USE_VERTEXAI', 'true').stubEnv('GOOGLE_GENAI_API_VERSION', 'v1');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { ask } = await liveRig();
  expect((await ask('Hello?')).responseText).toBe('Okay.');
});

test('each connection fetches its own ephemeral token', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  let tokens = 0;
  const { ask, server } = await liveRig({ engine: { apiKey: async () => `auth_tokens/t${++tokens}` } });
  await ask('One?');
  server.drop();
  expect((await ask('Two?')).responseText).toBe('Okay.');
  expect(server.connections[1]?.url).toMatch(/v1alpha.*Constrained\?access_token=auth_tokens\/t2$/);
});

test('a refused upgrade is tried a few times and reported, and the next question works', async () => {
  const { ask, server } = await liveRig({ faults: { upgradeStatus: 503 } });
  await expect(ask('Hello?')).rejects.toMatchObject({ code: 'gemini_unavailable', retryable: true });
  server.faults.upgradeStatus = undefined;
  expect((await ask('Hello?')).responseText).toBe('Okay.');
});

test('a setup that never completes fails within 15 s, and its socket is closed', async () => {
  useSkippableTime();
  const { ask, server, companion } = await liveRig({ faults: { setupDelayMs: Number.POSITIVE_INFINITY } });
  const failed = ask('Hello?').catch((thrown) => thrown);
  await until(() => server.connections[0]?.setup);
  await vi.advanceTimersByTimeAsync(14_000);
  expect(companion.status().state).toBe('idle');
  expect(await failed).toMatchObject({ code: 'gemini_timeout' });
  await until(() => server.connections.every(({ open }) => !open));
  expect(server.connections).toHaveLength(1);
});

test('a socket that is open and silent times out visibly, and the next question works', async () => {
  useSkippableTime();
  const { ask, server, companion, sent, eventsOf } = await liveRig({ faults: { silent: true } });
  const failed = ask('Hello?').catch((thrown) => thrown);
  await until(() => sent().length > 0);
  await vi.advanceTimersByTimeAsync(15_000);
  await failed;
  expect(eventsOf('error')).toMatchObject([{ code: 'gemini_timeout' }]);
  expect(companion.status().state).toBe('idle');
  server.faults.silent = false;
  expect((await ask('Again?')).responseText).toBe('Okay.');
});

test('a key held for a minute is not taken for a silent server', async () => {
  useSkippableTime();
  const { press, companion } = await liveRig();
  const { result } = await press();
  await vi.advanceTimersByTimeAsync(60_000);
  companion.release();
  expect((await result).responseText).toBe('Okay.');
});

test.each([
  'notice',
  'cut',
  'normal',
  'goAway',
  'aborted',
  'notImplemented',
  'internal',
  'deadline',
] as const)(
  'after an end by %s the session resumes, with its mode, goal and history and no second greeting',
  async (how) => {
    const { ask, server, companion, eventsOf } = await liveRig();
    await companion.activate(DEBUG_MODE, { goal: 'the login' });
    await ask('My name is Ada.');
    const count = server.connections.length;
    const turns = eventsOf('turn_started').length;
    if (how === 'notice') server.goAway();
    else server.drop(CLOSES[how]);
    await until(() => server.connections[count]?.resumed && !server.connections[count - 1]?.open);
    await ask('Who am I?');
    expect(server.turns).toHaveLength(2);
    expect(server.turns[1]?.instructions).toContain('Fix the login');
    expect(contextOf(server.turns[1]).split('My name is Ada.')).toHaveLength(2);
    expect(server.turns[1]?.text).toContain('Save changes');
    expect(eventsOf('turn_started')).toHaveLength(turns + 1);
  },
);

test('goAway in the middle of a reply lets it finish', async () => {
  const { ask, server } = await liveRig();
  server.options.reply = async (_, model) => {
    model.say('First half, ');
    server.goAway();
    await model.wait(30);
    return 'second half.';
  };
  expect((await ask('Hello?')).responseText).toBe('First half, second half.');
  await until(() => server.connections[1]?.resumed);
});

test.each(['refused', 'fail_later'] as const)(
  'a handle that is %s gives a fresh connection, whose replayed history does nothing again',
  async (handles) => {
    const { ask, server, notes, companion } = await liveRig({ faults: { handles } });
    await ask('Note that the sky is green');
    await ask('stop');
    server.drop();
    expect((await ask('What did I say?')).responseText).toBe('Okay.');
    expect(server.connections).toHaveLength(3);
    expect(server.connections[2]?.setup?.sessionResumption).toEqual({});
    expect(contextOf(server.turns[2])).toMatch(/sky is green\nOkay.\nstop\nOkay.\n.*dealt with/);
    expect(server.turns).toHaveLength(3);
    expect(notes).toHaveLength(1);
    expect(companion.status().active).toBe(true);
  },
);

test('what the companion said by itself reaches the model once', async () => {
  const { ask, server, companion } = await liveRig();
  await ask('Hello?');
  await companion.say('Open the Bot page.');
  await ask('Why?');
  await ask('And then?');
  expect(contextOf(server.turns[2]).match(/Hello\?|Open the Bot page|Why\?/g)).toEqual([
    'Hello?',
    'Open the Bot page',
    'Why?',
  ]);
});

test('after a drop in mid-question, all of the question is sent again', async () => {
  const { press, microphone, companion, server, warnings } = await liveRig();
  const { result } = await press(speechFor(1000));
  server.drop();
  microphone.feed(speechFor(500));
  companion.release();
  expect((await result).responseText).toBe('Okay.');
  expect(server.turns).toMatchObject([{ audio: { length: 24_000 }, images: { length: 1 } }]);
  expect(server.turns[0]?.news).toContain('Save changes');
  expect(warnings()).toEqual([]);
});

test('after a drop in mid-reply the text stays, the user is told, and the model still knows the exchange', async () => {
  const { ask, server, companion, warnings } = await liveRig();
  await ask('Hello?');
  server.options.reply = (_, model) => {
    model.say('Open the menu and ');
    model.close(CLOSES.internal);
  };
  expect((await ask('How?')).responseText).toBe('Open the menu and');
  expect(warnings()).toEqual(['gemini_reply_cut']);
  expect(companion.status().state).toBe('idle');
  server.options.reply = undefined;
  await ask('And?');
  expect(contextOf(server.turns[2])).toMatch(/Hello\?.*How\?\nOpen the menu and/s);
});

test.each([
  ['internal', 'gemini_unavailable', 3],
  ['cut', 'gemini_unavailable', 3],
  ['sessionNotFound', 'gemini_unavailable', 3],
  ['precondition', 'gemini_refused', 2],
  ['quota', 'gemini_quota', 1],
] as const)('a question that always ends in %s is given up', async (close, code, tries) => {
  const { ask, server, companion } = await liveRig({ reply: (_, model) => model.close(CLOSES[close]) });
  await expect(ask('Hello?')).rejects.toMatchObject({ code });
  expect(server.turns).toHaveLength(tries);
  expect(companion.status().state).toBe('idle');
});

test('an idle connection is not renewed for ever, and a question opens it again', async () => {
  const { ask, server } = await liveRig();
  await ask('My name is Ada.');
  for (let drops = 0; drops < 6; drops++) {
    server.drop();
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
  expect(server.connections.length).toBeLessThanOrEqual(4);
  await ask('Who am I?');
  expect(contextOf(server.turns[1])).toContain('My name is Ada.');
});

test('a watched screen that changes keeps being sent, however many connections end with no question', async () => {
  const { companion, screens, server, clock, eventsOf } = await liveRig();
  await companion.activate(testMode('follow', { vision_mode: 'push', vision_cadence_ms: 500 }), {
    watch: true,
    quiet: true,
  });
  for (let drops = 0; drops < 6; drops++) {
    screens.show({ lines: Array.from({ length: drops + 1 }, (_, row) => `A new line of output ${row}`) });
    const seen = eventsOf('seen').length;
    await vi.waitFor(async () => {
      await clock.advance(250);
      expect(eventsOf('seen').length).toBeGreaterThan(seen);
    }, 10_000);
    server.drop();
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  expect(server.turns).toEqual([]);
});

test('a new session keeps nothing from the last', async () => {
  const { ask, server, companion } = await liveRig();
  await ask('My name is Ada.');
  companion.stop();
  companion.start({ consent: true });
  await ask('Who am I?');
  expect(server.turns[1]?.context).toEqual([]);
});

test('past the spending limit nothing more is sent', async () => {
  const { ask, sent } = await liveRig({ companion: { settings: { spendingLimitUsd: 0.0001 } } });
  await ask('One?');
  const count = sent().length;
  await expect(ask('Two?')).rejects.toMatchObject({ code: 'spending_limit' });
  expect(sent()).toHaveLength(count);
});

test('the SDK that connects is the version under test', async () => {
  const { ask, server } = await liveRig();
  await ask('Hello?');
  expect(server.connections[0]?.userAgent).toContain(`google-genai-sdk/${process.env.SDK_VERSION ?? '2.'}`);
});
