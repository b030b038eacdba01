import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { until } from '../test-rig.ts';
import { startGeminiServer } from './index.ts';

const PATH = '/ws/google.ai.generativelanguage.v1beta.GenerativeService.BidiGenerateContent';
const INVALID = 'Request contains an invalid argument.';

const setup = (fields = {}) => ({
  setup: {
    model: 'models/gemini-3.8-live',
    realtimeInputConfig: { automaticActivityDetection: { disabled: true } },
    ...fields,
  },
});
const tool = (fields: object) => setup({ tools: [{ functionDeclarations: [{ name: 'a', ...fields }] }] });
const input = (realtimeInput: object) => ({ realtimeInput });
const audio = (mimeType = 'audio/pcm;rate=16000', data = 'AAA=') => input({ audio: { mimeType, data } });
const video = (data = '/9j/4A==') => input({ video: { mimeType: 'image/jpeg', data } });
const content = (role = 'user', turnComplete = false) => ({
  clientContent: { turns: [{ role, parts: [{ text: 'Hi' }] }], turnComplete },
});
const START = input({ activityStart: {} });
const END = input({ activityEnd: {} });

async function connect(path = PATH) {
  const server = await startGeminiServer();
  onTestFinished(() => server.close());
  const socket = new WebSocket(`${server.baseUrl.replace('http', 'ws')}${path}?key=${server.apiKey}`);
  const received: string[] = [];
  socket.on('message', (data, isBinary) => received.push(isBinary ? String(data) : 'not binary'));
  await once(socket, 'open');
  const send = (...messages: unknown[]) => {
    for (const message of messages)
      socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  };
  return { server, socket, received, send };
}

test.each<[string, unknown[], string]>([
  ['input before setup', [content()], INVALID],
  ['a second setup', [setup(), setup()], INVALID],
  ['two top-level fields', [{ ...setup(), ...content() }], INVALID],
  ['bad JSON', ['{'], INVALID],
  ['contextUpdate', [setup(), { contextUpdate: {} }], INVALID],
  ['an unknown handle', [setup({ sessionResumption: { handle: 'x' } })], 'session not found'],
  ['an unknown field', [setup({ proactivity: {} })], `Unknown name "proactivity" at 'setup'`],
  ['$schema', [tool({ behavior: 'BLOCKING', parameters: { $schema: '' } })], 'Unknown name "$schema"'],
  ['a tool with no behavior', [tool({})], INVALID],
  ['replies in text', [setup({ generationConfig: { responseModalities: ['TEXT'] } })], INVALID],
  ['thinkingConfig', [setup({ generationConfig: { thinkingConfig: {} } })], INVALID],
  ['mediaChunks', [setup(), input({ mediaChunks: [] })], 'media_chunks is deprecated'],
  ['audio of another type', [setup(), START, audio('audio/wav')], INVALID],
  ['audio at another rate', [setup(), START, audio('audio/pcm;rate=48000')], INVALID],
  ['half a sample', [setup(), START, audio(undefined, 'AA==')], INVALID],
  ['a picture that is not its type', [setup(), START, video('AAAA')], INVALID],
  [
    'activity signals with detection on',
    [setup({ realtimeInputConfig: {} }), START],
    'Explicit activity control',
  ],
  ['audio outside an activity', [setup(), audio()], INVALID],
  ['video outside an activity', [setup(), video()], INVALID],
  ['audioStreamEnd', [setup(), input({ audioStreamEnd: true })], INVALID],
  ['an unpaired start', [setup(), START, START], INVALID],
  ['an unpaired end', [setup(), END], INVALID],
  ['content inside an activity', [setup(), START, content()], INVALID],
  ['two frames in a second', [setup(), START, video(), video()], INVALID],
  ['an activity with no audio', [setup(), START, video(), END], 'Precondition check failed.'],
  ['an unknown role', [setup(), content('assistant')], INVALID],
  [
    'an unknown call id',
    [setup(), { toolResponse: { functionResponses: [{ id: 'x', name: 'a', response: {} }] } }],
    INVALID,
  ],
])('it refuses %s', async (_, messages, reason) => {
  const { socket, send } = await connect();
  send(...messages);
  expect(String((await once(socket, 'close'))[1])).toContain(reason);
});

test('it refuses input before setupComplete', async () => {
  const { server, socket, send } = await connect();
  server.faults.setupDelayMs = 60_000;
  send(setup(), content());
  await once(socket, 'close');
  expect(server.refusals).toEqual(['No input before setupComplete.']);
});

test.each(['v1', 'v1alpha'])('a key on %s gets 404', async (version) => {
  await expect(connect(PATH.replace('v1beta', version))).rejects.toThrow('404');
});

test('a close with no code gets 1000', async () => {
  const { socket } = await connect();
  socket.close();
  expect((await once(socket, 'close'))[0]).toBe(1000);
});

test('context starts no reply, and an interruption comes in the recorded order', async () => {
  const { server, send, received } = await connect();
  server.options.reply = (_, model) => model.call('a');
  send(setup(), content(), content('user', true));
  await until(() => received.length === 4);
  send(START);
  await until(() => received.length === 7);
  expect(received.map((json) => /\w+(?=":(true|\{\}|\{"ids|\{"func))/.exec(json)?.[0])).toEqual([
    'setupComplete',
    undefined,
    'serverContent',
    'toolCall',
    'toolCallCancellation',
    'interrupted',
    'turnComplete',
  ]);
  expect(server.turns).toHaveLength(1);
});

test('a resumed session keeps its first instruction', async () => {
  const { server, socket, send, received } = await connect();
  const instruct = (text: string, sessionResumption: object) =>
    setup({ systemInstruction: { parts: [{ text }] }, sessionResumption });
  send(instruct('First', {}), content('user', true));
  await until(() => received.at(-1)?.includes('newHandle'));
  const again = new WebSocket(socket.url);
  await once(again, 'open');
  const handle = JSON.parse(received.at(-1) ?? '').sessionResumptionUpdate.newHandle;
  for (const message of [instruct('Second', { handle }), content('user', true)])
    again.send(JSON.stringify(message));
  await until(() => server.turns.length === 2);
  expect(server.turns[1]?.instructions).toBe('First');
});

test('a session with video and no compression is ended', async () => {
  const { server, socket, send } = await connect();
  server.faults.uncompressedLimitMs = 1;
  send(setup(), START, video());
  expect((await once(socket, 'close'))[0]).toBe(1011);
});
