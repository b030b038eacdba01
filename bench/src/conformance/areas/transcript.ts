import { ok } from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startedRig } from '@screen-companion/core/testing';
import { createRedactor } from '@screen-companion/privacy';
import { openStore } from '@screen-companion/privacy/node';
import type { Area, Fields } from '../area.ts';
import { expectEqual } from '../expect.ts';

interface Exchange {
  at: string;
  user: string;
  assistant: string;
}

async function fileOf(sessionId: string, home: string): Promise<string[]> {
  await openStore(home).append(sessionId, {
    role: 'user',
    text: createRedactor({}).redact('Hello.'),
    atMs: 0,
  });
  return (await readdir(join(home, 'data'))).map((name) => `data/${name}`);
}

async function linesOf({ at, user, assistant }: Exchange, home: string): Promise<Fields[]> {
  const rig = startedRig({ startMs: Date.parse(at), store: openStore(home), replies: [assistant] });
  const file = join(home, 'data', `screen-companion-${rig.companion.status().sessionId}.jsonl`);
  await rig.companion.ask(user);
  await rig.companion.close();
  return (await readFile(file, 'utf8'))
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The transcript's file, and the lines that a turn leaves in it. */
export const transcript: Area<Exchange | { session_id: string }, string | Fields[]> = {
  async check(input, expected, { home }) {
    if ('session_id' in input) return expectEqual(await fileOf(input.session_id, home), [expected]);
    expectEqual(await linesOf(input, home), expected);
    const secret = randomBytes(18).toString('hex');
    const text = `Is ghp_${secret} valid?`;
    const lines = await linesOf({ ...input, user: text, assistant: text }, home);
    ok(lines.length === 2 && !JSON.stringify(lines).includes(secret), 'A secret was stored.');
  },
  ours: { lines: (upstream) => (upstream as Fields[]).map((line) => ({ ...line, version: 1 })) },
};
