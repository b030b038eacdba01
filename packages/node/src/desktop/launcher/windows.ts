import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Environment } from '../../keys.ts';
import { APP_NAME, type Entry, type LaunchPlace } from './entry.ts';

const TIMEOUT_MS = 30_000;
/** Every value arrives as a variable, so that none is read as code. */
const MAKE_SHORTCUT = [
  '$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK_PATH)',
  '$link.TargetPath = $env:LINK_TARGET',
  '$link.Arguments = $env:LINK_ARGUMENTS',
  '$link.Save()',
].join('; ');

/** A shortcut in the Start menu, or in its Startup folder. */
export function windowsEntry(place: LaunchPlace, userFolder: string, env: Environment): Entry {
  const programs = join(
    env.APPDATA || join(userFolder, 'AppData', 'Roaming'),
    'Microsoft',
    'Windows',
    'Start Menu',
    'Programs',
  );
  const path = join(programs, place === 'login' ? 'Startup' : '', `${APP_NAME}.lnk`);
  const system = join(env.SystemRoot || 'C:\\Windows', 'System32');
  return {
    path,
    async write({ command }) {
      const link = {
        LINK_PATH: path,
        // Node is a console program, and this runs one with no window. A Windows path cannot hold a quote.
        LINK_TARGET: join(system, 'conhost.exe'),
        LINK_ARGUMENTS: `--headless ${command.map((word) => `"${word}"`).join(' ')}`,
      };
      await promisify(execFile)(
        join(system, 'WindowsPowerShell', 'v1.0', 'powershell.exe'),
        ['-NoProfile', '-NonInteractive', '-Command', MAKE_SHORTCUT],
        { env: { ...env, ...link }, timeout: TIMEOUT_MS, windowsHide: true },
      );
    },
  };
}
