import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { badInput, type CompanionError } from '@screen-companion/errors';
import type { Mode } from '../mode.ts';
import { type ModeSource, nameKey, pickMode, unknownMode } from '../mode-source.ts';
import { oneLine } from '../printable.ts';
import { SHIPPED_MODES } from '../shipped-modes.ts';
import { soundOf, wordsOf } from '../words.ts';
import { isNamedAfterMode, MODE_EXTENSION, type ModeFile, modeFolder, readMode } from './mode-folder.ts';
import { modeExists, writeNewMode } from './new-mode.ts';

/** Every mode file in force, by name. */
export interface ModeScan {
  modes: { mode: Mode; file: string }[];
  broken: { name: string; file: string; error: CompanionError }[];
}

/** The shipped modes and the user's, read fresh at each call. */
export interface ModeFolders extends ModeSource {
  scan(): Promise<ModeScan>;
  /** Takes a path too, so it is for what the user typed and never for what a model or a client sent. */
  load(nameOrFile: string): Promise<Mode>;
  /** Writes `mode`, or a commented starter, to the user's folder and gives the path. Throws `mode_exists`. */
  create(name: string, mode?: Mode): Promise<string>;
}

/** Of two files with one `name`, the one named after it holds. The other is most likely an unfinished copy. */
function markTwins(files: readonly ModeFile[]): ModeFile[] {
  const holders = new Map<string, string>();
  return [...files.filter(isNamedAfterMode), ...files.filter((entry) => !isNamedAfterMode(entry))].map(
    (entry) => {
      if (!entry.mode) return entry;
      const { file, stem, mode } = entry;
      const holder = holders.get(nameKey(mode.name));
      holders.set(nameKey(mode.name), holder ?? file);
      if (!holder) return entry;
      const problem = oneLine(`${file}: name "${mode.name}" is taken by ${holder}.`);
      return { file, stem, error: badInput('invalid_mode', problem, 'Give this mode a name of its own.') };
    },
  );
}

/** The user's files, then the shipped ones less every name and phrase that the user has taken. */
function usersFirst(users: readonly ModeFile[], shipped: readonly ModeFile[]): ModeFile[] {
  const sound = (phrase: string) => soundOf(wordsOf(phrase));
  // A broken file takes its name too, or the user's edit would seem to do nothing.
  const names = new Set(users.flatMap(({ stem, mode }) => [stem, mode?.name ?? stem]).map(nameKey));
  const phrases = new Set(users.flatMap(({ mode }) => mode?.activation.voicePhrases ?? []).map(sound));
  const rest = shipped
    .filter(({ stem, mode }) => !names.has(nameKey(mode?.name ?? stem)))
    .map((entry) => {
      if (!entry.mode) return entry;
      const voicePhrases = entry.mode.activation.voicePhrases.filter((phrase) => !phrases.has(sound(phrase)));
      return { ...entry, mode: { ...entry.mode, activation: { ...entry.mode.activation, voicePhrases } } };
    });
  return [...markTwins(users), ...rest];
}

/** Opens the workspace's `configs/` over the shipped modes. One broken file hides no other. */
export function openModes(workspace: string, shippedFolder = fileURLToPath(SHIPPED_MODES)): ModeFolders {
  const folder = join(workspace, 'configs');
  const readUsers = modeFolder(folder);
  const readShipped = modeFolder(shippedFolder);
  const readAll = async () => usersFirst(await readUsers(), await readShipped());

  async function scan(): Promise<ModeScan> {
    const nameOf = ({ stem, mode }: ModeFile) => nameKey(mode?.name ?? stem);
    const files = (await readAll())
      .map((entry) => ({ entry, name: nameOf(entry) }))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map(({ entry }) => entry);
    return {
      modes: files.flatMap(({ mode, file }) => (mode ? { mode, file } : [])),
      broken: files.flatMap(({ stem, file, error }) => (error ? { name: stem, file, error } : [])),
    };
  }

  async function find(name: string): Promise<Mode> {
    const key = nameKey(name);
    const usual = (await readUsers(key)).find(isNamedAfterMode);
    if (usual?.mode) return usual.mode;
    const files = await readAll();
    const modes = files.flatMap(({ mode }) => mode ?? []);
    const byStem = files.find(({ stem }) => nameKey(stem) === key);
    const mode = pickMode(modes, name) ?? byStem?.mode;
    if (!mode) throw byStem?.error ?? unknownMode(name, modes);
    return mode;
  }

  return {
    scan,
    find,
    list: async () => (await scan()).modes.map(({ mode }) => mode),
    async load(nameOrFile) {
      const isPath = /[\\/]/.test(nameOrFile) || (MODE_EXTENSION.test(nameOrFile) && existsSync(nameOrFile));
      return isPath ? readMode(nameOrFile) : find(nameOrFile.replace(MODE_EXTENSION, ''));
    },
    async create(name, mode) {
      const stem = name.trim().replace(MODE_EXTENSION, '');
      const taken = (await readUsers()).find((entry) =>
        [entry.stem, entry.mode?.name ?? entry.stem].map(nameKey).includes(nameKey(stem)),
      );
      if (taken) throw modeExists(taken.file);
      return writeNewMode({ folder, name: stem, mode, shippedFolder });
    },
  };
}
