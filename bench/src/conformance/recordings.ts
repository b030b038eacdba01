import { deepStrictEqual, ok } from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { joinSamples, toPcm16 } from '@screen-companion/core';
import { startedRig } from '@screen-companion/core/testing';
import { CompanionError, messageOf } from '@screen-companion/errors';
import { type Entry, type Message, messagesOf, parseRecording } from './recording-file.ts';
import { type Outcome, replay, setupOf } from './recording-replay.ts';

const sum = (numbers: (number | undefined)[]) => numbers.reduce((total: number, each = 0) => total + each, 0);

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
