import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { type Calls, hostProcess } from '@screen-companion/subprocess';
import { createMicrophone } from './microphone.ts';
import type { OsSettingsProcess } from './os-settings.entry.ts';
import { PERMISSION_PANES, type Permission, type Permissions } from './permissions.ts';

const TIMEOUT_MS = 10_000;

const run = (command: string, ...args: string[]) =>
  promisify(execFile)(command, args, { timeout: TIMEOUT_MS });

/** A process for each question, since macOS keeps its answer for a process's whole life. */
function ask<T>(question: (call: Calls<OsSettingsProcess>) => Promise<T>): Promise<T> {
  const child = hostProcess<OsSettingsProcess>({
    entry: new URL('../dist/os-settings.js', import.meta.url),
    name: 'Reading the system settings',
    timeoutMs: TIMEOUT_MS,
  });
  return question(child.call).finally(child.close);
}

/** What macOS allows, read without a prompt. Undefined on other systems, which do not ask. */
export async function permissions(): Promise<Permissions | undefined> {
  return process.platform === 'darwin' ? ask((call) => call.permissions()) : undefined;
}

/** Shows macOS's prompt or its page in System Settings. It does not wait for the user: poll {@link permissions}. */
export async function requestPermission(name: Permission): Promise<void> {
  const state = (await permissions())?.[name];
  if (state === undefined || state === 'granted') return;
  if (state === 'not_asked') {
    // Opening the device is what prompts. Its failure only means that the user has not answered yet.
    const microphone = createMicrophone();
    const frames = microphone.open(AbortSignal.timeout(TIMEOUT_MS))[Symbol.asyncIterator]();
    await Promise.allSettled([frames.next()]);
    return microphone.close();
  }
  if (name !== 'microphone') await ask((call) => call.prompt(name));
  await run(
    'open',
    `x-apple.systempreferences:com.apple.preference.security?${PERMISSION_PANES[name].anchor}`,
  );
}

/** Whether the user has asked the OS for less animation; false when it cannot be told. */
export async function prefersReducedMotion(): Promise<boolean> {
  try {
    if (process.platform !== 'linux') return await ask((call) => call.reducesMotion());
    // KDE mirrors its own setting into this one.
    const { stdout } = await run('gsettings', 'get', 'org.gnome.desktop.interface', 'enable-animations');
    return stdout.trim() === 'false';
  } catch {
    return false;
  }
}
