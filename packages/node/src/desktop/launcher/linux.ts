import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment } from '../../keys.ts';
import { APP_NAME, type Entry, type LaunchPlace, withHome } from './entry.ts';

const FILE = 'screen-companion.desktop';

/** The Desktop Entry Specification's escapes for any value. */
const value = (text: string) => text.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('\r', '\\r');

/** Its quoting for an argument of `Exec`, which comes before those escapes. */
const argument = (text: string) => `"${text.replace(/["`$\\]/g, '\\$&').replaceAll('%', '%%')}"`;

/** A `.desktop` file, in the folders that the XDG specifications name. */
export function linuxEntry(place: LaunchPlace, userFolder: string, env: Environment): Entry {
  const path =
    place === 'launcher'
      ? join(env.XDG_DATA_HOME || join(userFolder, '.local', 'share'), 'applications', FILE)
      : join(env.XDG_CONFIG_HOME || join(userFolder, '.config'), 'autostart', FILE);
  return {
    path,
    write(launch) {
      const fields = {
        Type: 'Application',
        Name: APP_NAME,
        Comment: 'Hold a key and ask about your screen',
        Exec: withHome(launch).map(argument).join(' '),
        Icon: launch.icon,
        Terminal: 'false',
        Categories: 'Utility;',
      };
      const lines = Object.entries(fields).map(([name, text]) => `${name}=${value(text)}\n`);
      return writeFile(path, `[Desktop Entry]\n${lines.join('')}`);
    },
  };
}
