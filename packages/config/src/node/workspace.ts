import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where settings, modes, transcripts and notes live: `SCREEN_COMPANION_HOME`, or the OS's folder for app data. */
export function workspaceFolder(env: Record<string, string | undefined> = process.env): string {
  const home = (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir();
  // An MCP client's config file sets variables with no shell to expand a tilde.
  if (env.SCREEN_COMPANION_HOME)
    return resolve(env.SCREEN_COMPANION_HOME.replace(/^~(?=$|[\\/])/, () => home));
  if (process.platform === 'darwin') return join(home, 'Library', 'Application Support', 'screen-companion');
  if (process.platform === 'win32')
    return join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'screen-companion');
  return join(env.XDG_DATA_HOME || join(home, '.local', 'share'), 'screen-companion');
}
