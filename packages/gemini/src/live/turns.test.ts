import { setTimeout as sleep } from 'node:timers/promises';
import { captureOf, silenceFor, speechFor } from '@screen-companion/core/testing';
import { expect, test } from 'vitest';
import { DEBUG_MODE, liveRig, pictureFacts, until } from '../test-rig.ts';
import { CLOSES, type Script } from '../testing/index.ts';

test('a typed turn carries its picture, the window and the text, and its reply is shown and played', async () => {
  const { ask, server, speaker, companion } = await liveRig({ reply: () => 'It is the settings page.' });
  expect(await ask('What is this?')).toMatchObject({
    responseText: 'It is the settings page.',
    cancelled: false,
  });
  const [turn] = server.turns;
  expect(turn).toMatchObject({
    kind: 'typed',
    question: 'What is this?',
    images: [{ mimeType: 'image/jpeg' }],
  });
  expect(turn?.text).toMatch(/Preferences.*Save changes/s);
  expect(turn?.instructions).toMatch(/point_at.*\[hidden secret\]/s);
  expect(speaker.played.reduce((sum, { samples }) => sum + samples.length, 0)).toBe(38_400);
  expect(speaker.played[0]?.sampleRate).toBe(24_000);
  expect(companion.status().usage.costUsd).toBeGreaterThan(0);
});

test('the connection is opened before the first question, and no content is sent on it', async () => {
  const { server, sent } = await liveRig();
  await until(() => server.connections[0]?.setup);
  expect(sent()).toEqual([]);
});

test('a spoken turn sends text, then speech, then the frame, and is heard before it is answered', async () => {
  const { press, companion, sent, server, events } = await liveRig({ hear: 'Where do I save?' });
  const { result } = await press();
  companion.release();
  expect(await result).toMatchObject({ transcript: 'Where do I save?', responseText: 'Okay.' });
  const kinds = sent().map(({ realtimeInput }) => Object.keys(realtimeInput ?? { content: 1 })[0]);
  expect([...new Set(kinds)]).toEqual(['content', 'activityStart', 'audio', 'video', 'activityEnd']);
  expect(server.turns[0]?.news).toContain('Save changes');
  const order = events.map(({ type }) => type);
  expect(order.indexOf('transcript')).toBeLessThan(order.indexOf('text'));
});

test('every sample arrives in order when the connection is slow', async () => {
  const { companion, microphone, server } = await liveRig({ faults: { setupDelayMs: 400 } });
  const samples = Float32Array.from({ length: 20_011 }, (_, at) => (((at * 37) % 20_000) - 10_000) / 32_768);
  const result = companion.listen();
  await until(() => microphone.isOpen);
  microphone.feed(samples);
  companion.release();
  await result;
  const heard = server.turns[0]?.audio ?? new Float32Array();
  expect(heard).toHaveLength(samples.length);
  expect(heard.every((sample, at) => Math.abs(sample - (samples[at] ?? 0)) < 1 / 30_000)).toBe(true);
});

test('a 95 s question with pauses is one turn, in chunks of at most 100 ms', async () => {
  const { press, microphone, companion, server, sent } = await liveRig();
  const { result } = await press(speechFor(5000));
  for (let round = 0; round < 9; round++)
    for (const part of [silenceFor(3000), speechFor(7000)]) microphone.feed(part);
  companion.release();
  await result;
  expect(server.turns.map(({ audio }) => audio.length)).toEqual([95 * 16_000]);
  const sizes = sent().map(({ realtimeInput }) =>
    Buffer.byteLength(realtimeInput?.audio?.data ?? '', 'base64'),
  );
  expect(Math.max(...sizes)).toBeLessThanOrEqual(3200);
});

test('what changes while the key is held reaches the model, with the frame from release', async () => {
  const { ask, press, screens, companion, server } = await liveRig({
    companion: { page: { lines: ['5+2'] } },
  });
  await ask('First?');
  const { result } = await press();
  screens.show({ lines: ['9+4'] });
  screens.selected = 'l1I0O_rn';
  companion.release();
  await result;
  await ask('Third?');
  const [first, second, third] = server.turns.map(({ images }) => pictureFacts(images[0]).sum);
  expect(second).toBe(third);
  expect(second).not.toBe(first);
  expect(server.turns[1]?.text).toMatch(/9\+4.*l1I0O_rn/s);
  expect(
    server.turns
      .map(({ news }) => news)
      .join()
      .split('l1I0O_rn'),
  ).toHaveLength(2);
});

test('a selection made before key down is sent once', async () => {
  const { press, screens, companion, server } = await liveRig();
  screens.selected = 'l1I0O_rn';
  const { result } = await press();
  companion.release();
  await result;
  expect(server.turns[0]?.news.split('l1I0O_rn')).toHaveLength(2);
  expect(server.turns[0]?.text).toBe('');
});

test('the mouse is given where it was at release', async () => {
  const { press, screens, companion, server } = await liveRig();
  const { result } = await press();
  screens.captures = screens.captures.map((capture) => ({ ...capture, mouse: { x: 40, y: 66 } }));
  companion.release();
  await result;
  expect(server.turns[0]?.text).toContain('over "Save changes"');
});

test('a model that refuses text inside an activity still gets the changed screen, and is not offered it twice', async () => {
  const rig = await liveRig({ faults: { refuseTextInActivity: true }, refusalsExpected: true });
  const { press, screens, companion, server, microphone, eventsOf } = rig;
  const { result } = await press();
  screens.show({ lines: ['9+4'] });
  companion.release();
  expect((await result).responseText).toBe('Okay.');
  const second = companion.listen();
  await until(() => microphone.isOpen);
  const levels = eventsOf('level').length;
  microphone.feed(speechFor(400));
  await until(() => eventsOf('level').length > levels);
  screens.show({ lines: ['3+3'] });
  companion.release();
  await second;
  expect(server.turns.map(({ news }) => /\d\+\d/.exec(news)?.[0])).toEqual(['9+4', '3+3']);
  expect(server.refusals).toHaveLength(1);
});

test.each<[string, Script]>([
  ['closes for another reason', (_, model) => model.close(CLOSES.notImplemented)],
  ['gives an empty reply', (_, model) => model.complete()],
])('a model that %s after text inside an activity is not sent any again', async (_, fail) => {
  const { microphone, press, screens, companion, server } = await liveRig({
    reply: (turn, model) => (turn.text ? fail(turn, model) : 'Okay.'),
  });
  const { result } = await press();
  screens.show({ lines: ['9+4'] });
  companion.release();
  await result;
  expect(server.turns[0]?.text).toMatch(/Answer what they said.*9\+4/s);
  const second = companion.listen();
  await until(() => microphone.isOpen);
  microphone.feed(speechFor(400));
  await sleep(50);
  screens.show({ lines: ['3+3'] });
  companion.release();
  expect((await second).responseText).toBe('Okay.');
  expect(server.turns.at(-1)?.news).toContain('3+3');
  expect(server.turns.filter(({ text }) => text)).toHaveLength(1);
});

test('each of several screens is sent, with one video frame', async () => {
  const { ask, press, screens, companion, server } = await liveRig();
  const beside = { index: 1, x: 800, y: 0, width: 640, height: 480, scale: 1 };
  screens.captures = [captureOf({ lines: ['Left'] }), captureOf({ lines: ['Right'] }, beside)];
  const { result } = await press();
  companion.release();
  await result;
  await ask('And now?');
  const widths = server.turns.map(({ images }) => images.map((image) => pictureFacts(image).width).sort());
  expect(widths).toEqual([
    [640, 800],
    [640, 800],
  ]);
  expect(server.turns[0]?.news).toMatch(/Screen 1:.*Left.*Right/s);
});

test('unchanged text is not sent again, yet the model never loses it to compression', async () => {
  const { ask, server } = await liveRig({ reply: (_, model) => model.say('Fine.', null) });
  for (let turn = 0; turn < 45; turn++) await ask(`${'Tell me more. '.repeat(150)}${turn}`);
  const known = server.turns.map(({ context, text }) => [...context.map((line) => line.text), text].join());
  expect(known.every((all) => all.includes('Save changes'))).toBe(true);
  expect(known.at(-1)).not.toContain('more. 0');
  expect(server.turns.filter(({ text }) => text.includes('Save changes')).length).toBeLessThan(12);
});

test('screen text keeps within its budget', async () => {
  const lines = Array.from({ length: 14 }, (_, row) => `Row ${row} ${'word '.repeat(18)}`);
  const { ask, server } = await liveRig({ engine: { contextChars: 300 }, companion: { page: { lines } } });
  await ask('Read it.');
  expect(server.turns[0]?.text.match(/Row \d+/g)).toHaveLength(2);
});

test('a reply ends without waiting for playback, and closing still collects its bill', async () => {
  const words = 'This reply would take a very long time to play. '.repeat(40);
  const { ask, companion, eventsOf } = await liveRig({ reply: () => words, waitsForPlayback: true });
  expect((await ask('Go on.')).responseText).toBe(words.trim());
  expect(eventsOf('usage')).toEqual([]);
  await companion.close();
  expect(eventsOf('usage')[0]?.usage.outputTokens).toBeGreaterThan(3000);
});

test.each(['finishGenerating', 'complete'] as const)(
  'transcripts that come after %s are kept',
  async (end) => {
    const { ask } = await liveRig({
      hear: '',
      async reply(_, model) {
        model.say('', { samples: new Float32Array(12_000), sampleRate: 24_000 });
        model[end]();
        await model.wait(30);
        model.say('Late words.', null);
        model.send({ serverContent: { inputTranscription: { text: 'Late question' } } });
      },
    });
    expect(await ask(speechFor(400))).toMatchObject({
      transcript: 'Late question',
      responseText: 'Late words.',
    });
  },
);

test('a reply with a transcript and no audio, or that ends in mid-sentence, stays on show', async () => {
  const { ask, server, companion } = await liveRig({ reply: (_, model) => model.say('Only words.', null) });
  expect((await ask('One?')).responseText).toBe('Only words.');
  server.options.reply = () => 'Open the menu and';
  expect((await ask('Two?')).responseText).toBe('Open the menu and');
  expect(companion.status().state).toBe('idle');
});

test('a rejected reply says why', async () => {
  const { ask, eventsOf } = await liveRig({ reply: (_, model) => model.complete('RESPONSE_REJECTED') });
  await ask('Hello?');
  expect(eventsOf('warning')[0]?.message).toContain('response rejected');
});

test('bad JSON, unknown fields and malformed ones are passed over', async () => {
  const { ask } = await liveRig({
    reply(_, model) {
      for (const junk of ['{"serverContent":', 'null', '[]', { novelty: 1 }, { toolCall: 7 }])
        model.send(junk);
      model.send({
        serverContent: { outputTranscription: { text: 'Still ' }, novelty: 1 },
        usageMetadata: 'x',
      });
      return 'here.';
    },
  });
  expect((await ask('Hello?')).responseText).toBe('Still here.');
});

test('watching sends a changed screen once and starts no reply', async () => {
  const { companion, screens, clock, server, sent } = await liveRig();
  await companion.activate(
    { ...DEBUG_MODE, visionMode: 'push', visionCadenceMs: 5000 },
    { goal: 'x', quiet: true },
  );
  companion.setWatching(true);
  const pictures = () => JSON.stringify(sent()).split('image/jpeg').length - 1;
  await until(() => server.connections.at(-1)?.setup?.systemInstruction?.parts?.[0]?.text.includes('Fix x'));
  for (let tick = 0; tick < 120; tick++) await clock.advance(5000);
  await until(pictures);
  const still = pictures();
  expect(still).toBeLessThanOrEqual(2);
  screens.show({ lines: ['Build failed with three errors'] });
  for (let tick = 0; tick < 4; tick++) await clock.advance(5000);
  await until(() => JSON.stringify(sent()).includes('Build failed'));
  expect(pictures()).toBe(still + 1);
  expect(server.turns).toEqual([]);
});

test('a tag in the transcript is not shown, and points by its label', async () => {
  const { ask } = await liveRig({
    reply(_, model) {
      for (const piece of ['Click [POI', 'NT:1,2:Save changes] here.']) model.say(piece);
    },
  });
  expect(await ask('Where?')).toMatchObject({ responseText: 'Click here.', targets: [{ source: 'ocr' }] });
});
