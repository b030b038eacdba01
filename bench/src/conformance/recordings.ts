import { deepStrictEqual, ok } from 'node:assert/strict';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import {
  Channel,
  type Engine,
  type EngineSetup,
  type EngineTurn,
  joinSamples,
  type ReplyPart,
  toPcm16,
  type Usage,
} from '@screen-companion/core';
import { speechFor, startedRig } from '@screen-companion/core/testing';
import { CompanionError, messageOf } from '@screen-companion/errors';
import { geminiEngine } from '@screen-companion/gemini';
import type { SafeText } from '@screen-companion/privacy';
import type { SafeFrame } from '@screen-companion/vision';
import { type WebSocket, WebSocketServer } from 'ws';

/** A replay has no delays, so one that takes this long is stuck. */
const TIMEOUT_MS = 20_000;

interface Part {
  text?: string;
  inlineData?: { data: string };
}

interface Content {
  turns: { role: string; parts: Part[] }[];
  turnComplete: boolean;
}

/** The fields of a message, in either direction, that a replay looks at. */
interface Message {
  setup?: { model: string };
  clientContent?: Content;
  realtimeInput?: { audio?: object; video?: object; activityEnd?: object };
  toolResponse?: { functionResponses: { id: string; response: { output: unknown }; parts?: Part[] }[] };
  serverContent?: {
    modelTurn?: { parts: Part[] };
    inputTranscription?: { text: string };
    outputTranscription?: { text: string };
    interrupted?: boolean;
  };
  toolCall?: { functionCalls: { id: string; name: string; args: unknown }[] };
  usageMetadata?: { promptTokenCount?: number; responseTokenCount?: number; thoughtsTokenCount?: number };
}

type Entry =
  | { kind: 'message'; direction: 'sent' | 'received'; data: Message }
  | { kind: 'close'; code: number; reason: string };

/** What came of a replay. */
interface Outcome {
  parts: ReplyPart[];
  bills: Usage[];
  sent: Message[];
  connections: number;
  error?: unknown;
}

const safe = (text = '') => text as SafeText;
const sum = (numbers: (number | undefined)[]) => numbers.reduce((total: number, each = 0) => total + each, 0);

/** The recorder wrote some names in snake_case, and cut audio in the middle of a sample. */
function parseRecording(json: string): Entry[] {
  const named = json.replace(
    /"(client|realtime|tool)_([a-z])/g,
    (_, head, next) => `"${head}${next.toUpperCase()}`,
  );
  return JSON.parse(named, (key, value) => {
    if (key !== 'inlineData' || !value.mimeType?.startsWith('audio/')) return value;
    const bytes = Buffer.from(value.data, 'base64');
    return { ...value, data: bytes.toString('base64', 0, bytes.length - (bytes.length % 2)) };
  });
}

function messagesOf(entries: Entry[], direction: 'sent' | 'received'): Message[] {
  return entries.flatMap((entry) =>
    entry.kind === 'message' && entry.direction === direction ? entry.data : [],
  );
}

/** What a message makes the server do, if anything. */
function cueOf({ setup, clientContent, realtimeInput, toolResponse }: Message): string | undefined {
  if (setup) return 'setup';
  if (clientContent?.turnComplete || realtimeInput?.activityEnd) return 'question';
  return toolResponse?.functionResponses.map(({ id }) => id).join();
}

/** Sends each received message once the engine has sent what came before it. */
async function serve(
  entries: Entry[],
  socket: WebSocket,
  outcome: Outcome,
  onQuestion: (asked: Message) => void,
) {
  const cues = new Channel<string>();
  socket.on('message', (data) => {
    const message: Message = JSON.parse(String(data));
    outcome.sent.push(message);
    const cue = cueOf(message);
    if (cue) cues.push(cue);
  });
  const lastAudio = messagesOf(entries, 'sent').findLast(({ realtimeInput }) => realtimeInput?.audio);
  for (const entry of entries) {
    if (entry.kind === 'close') return socket.close(entry.code, entry.reason);
    if (entry.direction === 'received') {
      socket.send(Buffer.from(JSON.stringify(entry.data)));
      continue;
    }
    const wanted = entry.data === lastAudio ? 'question' : cueOf(entry.data);
    if (wanted === 'question') {
      // The pong shows that the engine has taken all that was sent before the user spoke.
      socket.ping();
      await once(socket, 'pong');
      onQuestion(entry.data);
    }
    if (wanted) for await (const cue of cues) if (cue === wanted) break;
  }
}

function setupOf(entries: Entry[]): EngineSetup {
  const names = messagesOf(entries, 'received').flatMap(
    ({ toolCall }) => toolCall?.functionCalls.map(({ name }) => name) ?? [],
  );
  const history = messagesOf(entries, 'sent')
    .flatMap(({ clientContent }) => (clientContent?.turnComplete === false ? clientContent.turns : []))
    .map(
      ({ role, parts }) =>
        ({ role: role === 'user' ? 'user' : 'assistant', content: safe(parts[0]?.text) }) as const,
    );
  const tools = [...new Set(names)].map((name) => ({
    name,
    description: name,
    parameters: { type: 'object' },
  }));
  return { sessionId: 'replay', instructions: safe('Answer briefly.'), tools, history };
}

function turnOf(asked: Message, setup: EngineSetup, frame: SafeFrame, signal: AbortSignal): EngineTurn {
  const view = Promise.resolve({ frames: [frame] });
  const audio = new Channel<{ samples: Float32Array; speech: boolean }>();
  audio.push({ samples: speechFor(500), speech: true });
  audio.end();
  const input: EngineTurn['input'] = asked.realtimeInput
    ? { kind: 'speech', audio, recorded: true, earlyView: view }
    : { kind: 'text', text: safe(asked.clientContent?.turns[0]?.parts.at(-1)?.text) };
  return { setup, input, view, signal, notices: [], passages: async () => undefined, redact: safe };
}

/** Asks each recorded question, interrupting the one before, and answers calls as the recording did. */
async function converse(
  engine: Engine,
  entries: Entry[],
  questions: Channel<Message>,
  frame: SafeFrame,
  outcome: Outcome,
) {
  const setup = setupOf(entries);
  const results = messagesOf(entries, 'sent').flatMap(
    ({ toolResponse }) => toolResponse?.functionResponses ?? [],
  );
  const hear = async (turn: EngineTurn) => {
    for await (const part of engine.respond(turn)) {
      outcome.parts.push(part);
      if (part.type !== 'call') continue;
      const result = results.shift();
      part.answer({ output: { result: result?.response.output }, picture: result?.parts && { frame } });
    }
  };
  engine.prepare(setup, (usage) => outcome.bills.push(usage));
  let interruption = new AbortController();
  let reply: Promise<void> | undefined;
  for await (const asked of questions) {
    interruption.abort();
    interruption = new AbortController();
    reply = hear(turnOf(asked, setup, frame, interruption.signal));
    reply.catch((thrown) => questions.fail(thrown));
  }
  await (reply ?? hear(turnOf({}, setup, frame, interruption.signal)));
}

async function replay(entries: Entry[], frame: SafeFrame): Promise<Outcome> {
  const outcome: Outcome = { parts: [], bills: [], sent: [], connections: 0 };
  const questions = new Channel<Message>();
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket) => {
    outcome.connections++;
    questions.endWith(serve(entries, socket, outcome, (asked) => questions.push(asked)));
  });
  await once(server, 'listening');
  const engine = geminiEngine({
    apiKey: 'made-up-key',
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    model: messagesOf(entries, 'sent')[0]?.setup?.model,
  });
  const timer = setTimeout(() => questions.fail(new Error('The replay did not finish.')), TIMEOUT_MS);
  await converse(engine, entries, questions, frame, outcome).catch((thrown) => {
    outcome.error = thrown;
  });
  clearTimeout(timer);
  await engine.close();
  server.close();
  return outcome;
}

function checkRefusal(reason: string, { error, connections }: Outcome): void {
  ok(
    error instanceof CompanionError && error.fix && !error.retryable,
    'The close gave no lasting error with a fix.',
  );
  ok(error.message.includes(reason), `The error does not give the reason: ${error.message}`);
  deepStrictEqual({ connections }, { connections: 1 });
}

function checkReply(entries: Entry[], { parts, bills, sent, connections, error }: Outcome): void {
  if (error) throw error;
  const received = messagesOf(entries, 'received');
  const recorded = messagesOf(entries, 'sent');
  const reply = received.slice(received.findLastIndex(({ serverContent }) => serverContent?.interrupted) + 1);
  const content = reply.flatMap(({ serverContent }) => serverContent ?? []);
  const audio = content.flatMap(
    ({ modelTurn }) => modelTurn?.parts.flatMap(({ inlineData }) => inlineData ?? []) ?? [],
  );
  const billed = received.flatMap(({ usageMetadata }) => usageMetadata ?? []);
  const answers = (messages: Message[]) =>
    messages.flatMap(
      ({ toolResponse }) => toolResponse?.functionResponses.map(({ id, parts }) => [id, parts?.length]) ?? [],
    );
  const { history } = setupOf(entries);
  deepStrictEqual(
    {
      heard: parts.flatMap((part) => (part.type === 'heard' && part.final ? part.text : [])).join(''),
      text: parts.map((part) => (part.type === 'text' ? part.text : '')).join(''),
      audio: Buffer.from(
        toPcm16(joinSamples(parts.flatMap((part) => (part.type === 'sound' ? [part.sound.samples] : [])))),
      ),
      calls: parts.flatMap((part) => (part.type === 'call' ? { name: part.name, args: part.args } : [])),
      answers: answers(sent),
      history: sent
        .flatMap(({ clientContent }) => clientContent?.turns ?? [])
        .slice(0, history.length)
        .map(({ parts }) => parts[0]?.text),
      inputTokens: sum(bills.map(({ inputTokens }) => inputTokens)),
      outputTokens: sum(bills.map(({ outputTokens }) => outputTokens)),
      sentPicture: /image\/jpeg/.test(JSON.stringify(sent)),
      warnings: parts.filter(({ type }) => type === 'warning'),
      connections,
    },
    {
      heard: content.map(({ inputTranscription }) => inputTranscription?.text ?? '').join(''),
      text: content.map(({ outputTranscription }) => outputTranscription?.text ?? '').join(''),
      audio: Buffer.concat(audio.map(({ data }) => Buffer.from(data, 'base64'))),
      calls: reply.flatMap(
        ({ toolCall }) => toolCall?.functionCalls.map(({ name, args }) => ({ name, args })) ?? [],
      ),
      answers: answers(recorded),
      history: history.map(({ content }) => content),
      inputTokens: sum(billed.map(({ promptTokenCount }) => promptTokenCount)),
      outputTokens: sum(billed.flatMap((bill) => [bill.responseTokenCount, bill.thoughtsTokenCount])),
      sentPicture: true,
      warnings: [],
      connections: 1,
    },
  );
}

/** Plays each recorded Live exchange in a folder to the engine, through the real SDK, and says what differed. */
export async function replayRecordings(folder: string): Promise<{ id: string; problem?: string }[]> {
  const { companion } = startedRig({ page: { lines: ['A kiwi'] } });
  const [frame] = (await companion.look()).frames;
  await companion.close();
  ok(frame);
  const results = [];
  for (const file of (await readdir(folder)).filter((name) => name.endsWith('.json')).sort()) {
    const id = basename(file, '.json');
    try {
      const entries = parseRecording(await readFile(join(folder, file), 'utf8'));
      const outcome = await replay(entries, frame);
      const last = entries.at(-1);
      if (last?.kind === 'close') checkRefusal(last.reason, outcome);
      else checkReply(entries, outcome);
      results.push({ id });
    } catch (thrown) {
      results.push({ id, problem: messageOf(thrown) });
    }
  }
  return results;
}
