import { type GeminiServer, startGeminiServer } from '@screen-companion/gemini/testing';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { type Installation, install, PATIENCE, type Run } from './support/app.ts';
import { type Desktop, startDesktop } from './support/desktop.ts';
import { createSenses, receivedBy } from './support/senses.ts';
import { askAloud, microphoneIsOpen } from './support/user.ts';

const QUESTION = 'Where is the export button?';
let desktop: Desktop;
let server: GeminiServer;
let user: Installation;
let app: Run;

beforeAll(async () => {
  desktop = await startDesktop();
  await desktop.openDialog({ title: 'Photos', args: ['--info', '--text=Ready to export'] });
});
afterAll(() => desktop.close());
afterEach(() => expect([...app.all('error'), ...server.refusals]).toEqual([]));

function useApp(settings: object) {
  beforeAll(async () => {
    server = await startGeminiServer({ hear: QUESTION });
    user = await install(desktop, { gemini: server, settings });
    app = await user.start();
  });
  afterAll(() => {
    user.kill();
    return server.close();
  });
}

const microphoneCloses = () => expect.poll(() => microphoneIsOpen(desktop), PATIENCE).toBe(false);

async function tap() {
  await desktop.hold();
  await desktop.release();
}

async function expectAnswer() {
  const { result } = await app.next('turn_ended');
  expect(result).toMatchObject({ transcript: QUESTION, response_text: 'Okay.', cancelled: false });
  expect(server.turns.at(-1)?.audio.some((sample) => Math.abs(sample) > 0.05)).toBe(true);
}

describe('holding the key', () => {
  useApp({});

  it.each([
    ['another key makes it a shortcut', 'Left'],
    ['Esc is pressed', 'Escape'],
  ])('sends nothing when %s', async (_, key) => {
    app.catchUp();
    await desktop.hold();
    await app.next('level');
    await desktop.run('xdotool', 'key', key);
    expect((await app.next('turn_ended')).result.cancelled).toBe(true);
    await desktop.release();
    await microphoneCloses();
    expect(server.connections.flatMap(({ messages }) => messages)).toEqual([]);
  });

  it('sends nothing for silence, and invents no question', async () => {
    await desktop.hold();
    await app.next('level');
    await desktop.release();
    expect((await app.next('turn_ended')).result).toMatchObject({ transcript: '', response_text: '' });
    expect(server.turns).toEqual([]);
    expect(receivedBy(server).images).toEqual([]);
  });

  it('has the microphone open only while the key is down', async () => {
    await microphoneCloses();
    await desktop.hold();
    await app.next('level');
    expect(await microphoneIsOpen(desktop)).toBe(true);
    await desktop.speak(QUESTION);
    await desktop.release();
    await expectAnswer();
    await microphoneCloses();
  });

  it('drops a question that Esc cuts off, and answers the next', async () => {
    const asked = server.turns.length;
    await desktop.hold();
    await app.next('level');
    await desktop.speak('Never mind this one.');
    await desktop.run('xdotool', 'key', 'Escape');
    await desktop.release();
    expect((await app.next('turn_ended')).result.cancelled).toBe(true);
    await askAloud(desktop, app, QUESTION);
    await expectAnswer();
    expect(server.turns).toHaveLength(asked + 1);
  });

  it('can be replaced by the toggle command', async () => {
    expect(await user.run('toggle').exited).toMatchObject({ code: 0, stderr: '' });
    await app.next('level');
    await desktop.speak(QUESTION);
    await user.run('toggle').exited;
    await expectAnswer();
  });
});

describe('tapping the key', () => {
  useApp({ activation_mode: 'tap' });

  it('listens from one tap to the next', async () => {
    await tap();
    await app.next('level');
    await desktop.speak(QUESTION);
    await tap();
    await expectAnswer();
    await microphoneCloses();
  });
});

describe('hands-free', () => {
  useApp({ activation_mode: 'hands_free' });

  it('answers one question after another with no key, and not its own voice', async () => {
    const senses = createSenses();
    const speech = await senses.say('Okay, and here are some more words.').finally(senses.close);
    server.options.reply = (_, model) => model.say('Okay.', speech);
    // The speaker now sounds in the microphone, as a laptop's does.
    await desktop.run(
      'pactl',
      'load-module',
      'module-loopback',
      'source=spk.monitor',
      'sink=micfeed',
      'latency_msec=30',
    );
    for (const asked of [1, 2]) {
      await expect.poll(() => microphoneIsOpen(desktop), PATIENCE).toBe(true);
      await desktop.speak(QUESTION);
      await expectAnswer();
      expect(server.turns).toHaveLength(asked);
    }
  });
});
