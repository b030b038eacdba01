import { fileURLToPath } from 'node:url';
import { workspaceFolder } from '@screen-companion/config/node';
import { type Launcher, openLauncher } from '@screen-companion/node';

/** The built pages. */
export const PAGES_FOLDER = new URL('../assets/desktop/', import.meta.url);

/** The system's launcher and login entries for the app that `command` starts, in the workspace that is in use. */
export function launcherFor(command: readonly string[]): Launcher {
  return openLauncher({
    command,
    home: process.env.SCREEN_COMPANION_HOME ? workspaceFolder() : undefined,
    icon: fileURLToPath(new URL('icon.svg', PAGES_FOLDER)),
  });
}
