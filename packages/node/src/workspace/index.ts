import { join } from 'node:path';
import {
  type ModeFolders,
  openModes,
  openSettings,
  type SettingsFile,
  workspaceFolder,
} from '@screen-companion/config/node';
import { createRedactor, type Redactor } from '@screen-companion/privacy';
import { type FileStore, openStore } from '@screen-companion/privacy/node';
import { type Consents, openConsents } from './consents.ts';
import { type HandoffFile, openHandoffFile } from './handoff-file.ts';

export type { Consents, HandoffFile };

/** Everything that is kept on disk for one user. */
export interface Workspace {
  folder: string;
  settings: SettingsFile;
  modes: ModeFolders;
  store: FileStore;
  handoff: HandoffFile;
  consents: Consents;
  /** The secret rules, with the user's own. */
  redactor(): Promise<Redactor>;
}

/** Reads and creates nothing until it is used. The default folder is `SCREEN_COMPANION_HOME`, or the OS's usual one. */
export function openWorkspace(folder = workspaceFolder()): Workspace {
  const settings = openSettings(folder);
  const redactor = async () => createRedactor({ patterns: (await settings.read()).secretPatterns });
  return {
    folder,
    settings,
    modes: openModes(folder),
    store: openStore(folder),
    handoff: openHandoffFile(join(folder, 'data', 'handoff.jsonl'), redactor),
    consents: openConsents(join(folder, 'consents.json')),
    redactor,
  };
}
