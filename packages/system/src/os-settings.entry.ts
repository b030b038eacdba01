import { serveParent } from '@screen-companion/subprocess';
import type { Permission } from './permissions.ts';

const macos = () => import('./macos/settings.ts');

const functions = {
  permissions: async () => (await macos()).readPermissions(),
  prompt: async (name: Exclude<Permission, 'microphone'>) => (await macos()).prompt(name),
  reducesMotion: async () =>
    (process.platform === 'darwin' ? await macos() : await import('./windows/user32.ts')).reducesMotion(),
};

/** What the process that reads the settings of macOS and Windows does. */
export type OsSettingsProcess = typeof functions;

serveParent(functions);
