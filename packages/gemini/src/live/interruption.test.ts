import { speechFor } from '@screen-companion/core/testing';
import { expect, test } from 'vitest';
import { liveRig, pictureFacts, until } from '../test-rig.ts';
import type { Script } from '../testing/index.ts';

const rambleThenAnswer: Script = async ({ question }, model) => {
  if (question !== 'First?') return 'Second answer.';
  model.say('A long first answer that ');
  return model.hang();
};

test.each(['typed', 'spoken'])(
  'nothing of an interrupted reply reaches the %s turn after it',
  async (kind) => {
    const rig = await liveRig({ reply: rambleThenAnswer, faults: { oldAudio: true } });
    const first = rig.ask('First?');
    await until(() => rig.speaker.played.length === 9);
    const second = await rig.ask(kind === 'typed' ? 'Second?' : speechFor(400));
    expect((await first).cancelled).toBe(true);
    expect(second.responseText).toBe('Second answer.');
    expect(rig.speaker.played.slice(9).reduce((sum, { samples }) => sum + samples.length, 0)).toBe(22_400);
    expect(rig.server.connections).toHaveLength(1);
    expect(rig.eventsOf('usage')).toHaveLength(2);
  },
);

test('the turnComplete that waited for playback does not end the next turn', async () => {
  const reply: Script = async ({ question }, model) => {
    await model.wait(20);
    return `${question} has a long answer. `.repeat(20);
  };
  const { ask, server } = await liveRig({ reply, waitsForPlayback: true });
  await ask('One');
  expect((await ask('Two')).responseText).toMatch(/^(Two has a long answer\. ?){20}$/);
  expect(server.turns[1]?.news).not.toContain('interrupted');
});

test('the model is told how little of its reply was heard', async () => {
  const words =
    'First open the menu. Then choose settings, scroll to the end and press the red button twice.';
  const { ask, server, clock, speaker, eventsOf } = await liveRig({
    reply: () => words,
    companion: { paced: true },
  });
  void ask('How?');
  await until(() => eventsOf('usage').length > 0 && speaker.isPlaying);
  await clock.advance(1500);
  server.options.reply = (_, model) => model.say('Yes.', null);
  await ask('Wait.');
  expect(server.turns[1]?.news).toMatch(/heard only: First open/);
  expect(server.turns[1]?.news).not.toContain('red button');
});

test('speech from a cancelled turn is not part of the next question', async () => {
  const { press, ask, companion, server } = await liveRig();
  await ask('My name is Ada.');
  const { result } = await press(speechFor(1000));
  companion.cancel();
  expect((await result).cancelled).toBe(true);
  await ask(speechFor(400));
  expect(server.turns.map(({ audio }) => audio.length)).toEqual([0, 6400]);
  expect(server.turns[1]?.news).toMatch(/My name is Ada.*Save changes/s);
});

test('a question that the model never took up does not swallow the next answer', async () => {
  const { ask, server, sent } = await liveRig({ faults: { silent: true } });
  const first = ask('First?');
  await until(() => sent().length > 0);
  server.faults.silent = false;
  expect((await ask('Second?')).responseText).toBe('Okay.');
  expect((await first).cancelled).toBe(true);
});

test('each of a burst of interruptions leaves the last question its own answer', async () => {
  const reply: Script = async ({ question }, model) => {
    model.say(`Re ${question} `);
    await model.wait(15);
    return 'done.';
  };
  const { ask } = await liveRig({ reply, faults: { oldAudio: true } });
  for (let round = 0; round < 12; round++) {
    for (let burst = 0; burst < 3; burst++) {
      void ask(burst === 1 ? speechFor(200) : 'noise');
      await new Promise((resolve) => setTimeout(resolve, round));
    }
    expect((await ask(`Q${round}`)).responseText).toBe(`Re Q${round} done.`);
  }
});

test('a microphone that is lost in mid-question fails that turn and not the next', async () => {
  const { press, microphone, ask } = await liveRig();
  const { result } = await press();
  microphone.unplug();
  await expect(result).rejects.toMatchObject({ code: 'microphone_failed' });
  expect((await ask('Hello?')).responseText).toBe('Okay.');
});

test('closing in mid-turn closes the socket', async () => {
  const { ask, companion, server } = await liveRig({ reply: (_, model) => model.hang() });
  const result = ask('Hello?');
  await until(() => server.turns.length > 0);
  await companion.close();
  expect((await result).cancelled).toBe(true);
  await until(() => server.connections.every(({ open }) => !open));
});

test('a question that interrupts, and one after a reconnect, each come with their own frame', async () => {
  const { ask, screens, server, speaker } = await liveRig({
    reply: rambleThenAnswer,
    companion: { page: { lines: ['5+2'] } },
  });
  void ask('First?');
  await until(() => speaker.played.length > 0);
  screens.show({ lines: ['9+4'] });
  await ask(speechFor(400));
  server.drop();
  screens.show({ lines: ['7+8'] });
  await ask('Third?');
  expect(new Set(server.turns.map(({ images }) => pictureFacts(images.at(-1)).sum)).size).toBe(3);
  expect(server.turns.map(({ news }) => /\|(\d\+\d)/.exec(news)?.[1])).toEqual(['5+2', '9+4', '7+8']);
});
