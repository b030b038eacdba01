import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import {
  Channel,
  type Engine,
  type EngineSetup,
  type EngineTurn,
  type ReplyPart,
  type Usage,
} from '@screen-companion/core';
import { speechFor } from '@screen-companion/core/testing';
import { geminiEngine } from '@screen-companion/gemini';
import type { SafeText } from '@screen-companion/privacy';
import type { SafeFrame } from '@screen-companion/vision';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Entry, type Message, messagesOf } from './recording-file.ts';

/** A replay has no delays, so one that takes this long is stuck. */
const TIMEOUT_MS = 20_000;

/** What came of a replay. */
export interface Outcome {
  parts: ReplyPart[];
  bills: Usage[];
  sent: Message[];
  connections: number;
  error?: unknown;
}

const safe = (text = '') => text as SafeText;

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

/** The tools and the history that a recording began with. */
export function setupOf(entries: Entry[]): EngineSetup {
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

/** Plays a recording's server to the engine, on a loopback socket. */
export async function replay(entries: Entry[], frame: SafeFrame): Promise<Outcome> {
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
