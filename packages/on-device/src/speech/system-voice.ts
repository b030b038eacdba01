import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Sound } from '@screen-companion/core';

/** Time for PowerShell to start on a busy machine, or for a long sentence. */
const REPLY_LIMIT_MS = 8000;

/** Gives undefined when there is no voice for the language, and rejects from its first failure on. */
export type SystemVoice = (text: string, language?: string) => Promise<Sound | undefined>;

function soundOf(line: string): Sound | undefined {
  const { rate, bits, chunks }: { rate?: number; bits?: number; chunks?: string[] } = JSON.parse(line);
  if (!chunks) return undefined;
  const { buffer } = Uint8Array.from(Buffer.concat(chunks.map((chunk) => Buffer.from(chunk, 'base64'))));
  const samples =
    bits === 32
      ? new Float32Array(buffer)
      : Float32Array.from(new Int16Array(buffer), (sample) => sample / 2 ** 15);
  if (!rate || !samples.some(Boolean) || !samples.every((sample) => Math.abs(sample) < 2))
    throw new Error('No sound.');
  return { samples, sampleRate: rate };
}

/** Starts one of `system-scripts`, and keeps it, since starting takes longer than speaking. It ends with its input. */
export function startSystemVoice([program = '', ...args]: string[]): SystemVoice {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'ignore'], windowsHide: true });
  // Either failure also ends its output, which is where it is noticed.
  for (const emitter of [child, child.stdin]) emitter.on('error', () => {});
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  let last: Promise<unknown> = Promise.resolve();

  async function ask(text: string, language = '-') {
    const deadline = setTimeout(() => child.kill('SIGKILL'), REPLY_LIMIT_MS);
    try {
      child.stdin.write(`${language} ${Buffer.from(text).toString('base64')}\n`);
      return soundOf((await replies.next()).value);
    } catch (thrown) {
      child.kill('SIGKILL');
      throw thrown;
    } finally {
      clearTimeout(deadline);
    }
  }

  return (text, language) => {
    const reply = last.then(() => ask(text, language));
    last = reply;
    return reply;
  };
}
