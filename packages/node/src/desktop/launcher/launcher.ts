import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { failure, messageOf } from '@screen-companion/errors';
import type { Environment } from '../../keys.ts';
import type { Launch, LaunchPlace } from './entry.ts';
import { linuxEntry } from './linux.ts';
import { macosEntry } from './macos.ts';
import { windowsEntry } from './windows.ts';

/** Lists the app where the system starts apps from, for this user alone. */
export interface Launcher {
  has(place: LaunchPlace): boolean;
  /** Adds or removes it, whether or not it was there, and gives the path of its entry. */
  set(place: LaunchPlace, listed: boolean): Promise<string>;
}

interface System {
  platform: NodeJS.Platform;
  userFolder: string;
  env: Environment;
}

/** At login the app starts without its panel. */
export function openLauncher(
  launch: Launch,
  { platform, userFolder, env }: System = {
    platform: process.platform,
    userFolder: homedir(),
    env: process.env,
  },
): Launcher {
  const entryFor = platform === 'win32' ? windowsEntry : platform === 'darwin' ? macosEntry : linuxEntry;
  return {
    has: (place) => existsSync(entryFor(place, userFolder, env).path),
    async set(place, listed) {
      const { path, write } = entryFor(place, userFolder, env);
      try {
        if (listed) {
          await mkdir(dirname(path), { recursive: true });
          await write(place === 'login' ? { ...launch, command: [...launch.command, '--no-panel'] } : launch);
        } else await rm(path, { recursive: true, force: true });
      } catch (thrown) {
        throw failure(
          'launcher_failed',
          `${path} could not be changed (${messageOf(thrown)}).`,
          'Check its permissions.',
        );
      }
      return path;
    },
  };
}
