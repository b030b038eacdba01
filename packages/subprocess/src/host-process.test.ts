import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { CompanionError } from '@screen-companion/errors';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Fixture } from './fixtures/child.ts';
import { type HostOptions, hostProcess } from './host-process.ts';

const FROM_SOURCE = { NODE_OPTIONS: '--import tsx --conditions=@screen-companion/source' };
const PATIENTLY = { timeout: 30_000 };

function host(options: Partial<HostOptions<object>> = {}) {
  const entry = new URL('./fixtures/child.ts', import.meta.url);
  const hosted = hostProcess<Fixture>({ entry, name: 'The child', env: FROM_SOURCE, ...options });
  onTestFinished(hosted.close);
  return hosted;
}

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container with no init, nothing collects an orphan that has exited.
    return process.platform !== 'linux' || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
  } catch {
    return false;
  }
}

test('starts on the first call, and carries typed arrays, errors and calls back', async () => {
  const hosted = host({ local: { greet: (name: string) => `Hello, ${name}` } });
  expect(hosted.running).toBe(false);
  expect(await hosted.call.double(Float32Array.of(1, 2))).toEqual(Float32Array.of(2, 4));
  expect(await hosted.call.askParent()).toBe('Hello, child');
  const error = await hosted.call.refuse().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CompanionError);
  expect(error).toMatchObject({ code: 'too_loud', kind: 'input', fix: 'Turn it down.' });
});

test('keeps keys out of the child', async () => {
  vi.stubEnv('GEMINI_API_KEY', 'made-up');
  vi.stubEnv('DISPLAY', ':7');
  const { call } = host();
  expect([await call.env('GEMINI_API_KEY'), await call.env('DISPLAY')]).toEqual([undefined, ':7']);
  vi.unstubAllEnvs();
});

test('rejects pending calls with the cause when the child dies, and the next call works', async () => {
  const onExit = vi.fn();
  const { call } = host({ onExit });
  const pid = await call.pid();
  const hung = call.hang();
  process.kill(pid, 'SIGKILL');
  await expect(hung).rejects.toMatchObject({ code: 'process_stopped', retryable: true });
  await expect(call.crash()).rejects.toThrow(/^The child stopped unexpectedly \(SyntaxError: /);
  expect(await call.pid()).not.toBe(pid);
  expect(onExit).toHaveBeenCalledTimes(2);
});

test('gives up on a call that hangs', async () => {
  const hosted = host({ timeoutMs: 100 });
  await expect(hosted.call.hang()).rejects.toMatchObject({ code: 'process_timeout' });
  expect(hosted.running).toBe(false);
});

test('closes a child that is stuck, and reports no crash', async () => {
  const onExit = vi.fn();
  const { call, close } = host({ onExit });
  const pid = await call.pid();
  const refused = expect(call.hang()).rejects.toMatchObject({ code: 'process_closed' });
  await close();
  await refused;
  expect(isAlive(pid)).toBe(false);
  expect(onExit).not.toHaveBeenCalled();
});

test('outlives Ctrl-C, and exits when idle', async () => {
  const { call } = host({ idleMs: 50 });
  const pid = await call.pid();
  if (process.platform !== 'win32') process.kill(pid, 'SIGINT');
  expect(await call.pid()).toBe(pid);
  await expect.poll(() => isAlive(pid), PATIENTLY).toBe(false);
});

test.each([
  ['finishes without closing it', []],
  ['is killed', ['--die']],
])('leaves no child behind when the parent %s', async (_, args) => {
  const parent = fileURLToPath(new URL('./fixtures/parent.ts', import.meta.url));
  const env = { ...process.env, ...FROM_SOURCE };
  const { stdout, error } = spawnSync(process.execPath, [parent, ...args], { env, ...PATIENTLY });
  expect(error).toBeUndefined();
  expect(Number(stdout)).toBeGreaterThan(0);
  await expect.poll(() => isAlive(Number(stdout)), PATIENTLY).toBe(false);
});
