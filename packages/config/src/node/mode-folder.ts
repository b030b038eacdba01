import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { badInput, CompanionError, codeOf } from '@screen-companion/errors';
import type { Mode } from '../mode.ts';
import { nameKey } from '../mode-source.ts';
import { oneLine } from '../printable.ts';
import { parseModeYaml } from '../yaml/mode-yaml.ts';
import { readYamlText, unreadable } from './text-file.ts';

/** The ending of a mode file's name. */
export const MODE_EXTENSION = /\.ya?ml$/i;

/** What one file turned out to hold. */
export type ModeFile = { file: string; stem: string } & (
  | { mode: Mode; error?: undefined }
  | { mode?: undefined; error: CompanionError }
);

/** Reads one mode from a path. Throws `invalid_mode`. */
export function readMode(file: string, parse = parseModeYaml): Mode {
  const text = readYamlText(file, 'invalid_mode');
  if (text === undefined)
    throw badInput('invalid_mode', oneLine(`${file}: There is no such file.`), 'Check the path.');
  return parse(text, file);
}

/** Whether a file is named after the mode that it holds. */
export function isNamedAfterMode({ stem, mode }: ModeFile): boolean {
  return mode !== undefined && nameKey(stem) === nameKey(mode.name);
}

/**
 * Gives the function that reads a folder's modes, or only the files whose stem has the name key `only`. Every call
 * reads the disk again, and parses only text that has changed, since each turn asks for the list.
 */
export function modeFolder(folder: string): (only?: string) => Promise<ModeFile[]> {
  const parsed = new Map<string, { text: string; mode: Mode }>();
  let parses = 0;

  function parseChanged(text: string, file: string): Mode {
    const known = parsed.get(file);
    if (known?.text === text) return known.mode;
    parses += 1;
    const mode = parseModeYaml(text, file);
    parsed.set(file, { text, mode });
    return mode;
  }

  function read(file: string, stem: string): ModeFile {
    try {
      return { file, stem, mode: readMode(file, parseChanged) };
    } catch (error) {
      if (error instanceof CompanionError) return { file, stem, error };
      throw error;
    }
  }

  return async (only) => {
    let names: string[];
    try {
      names = readdirSync(folder).sort();
    } catch (thrown) {
      if (codeOf(thrown) === 'ENOENT') return [];
      return [{ file: folder, stem: 'configs', error: unreadable(folder, 'invalid_mode', thrown) }];
    }
    const files: ModeFile[] = [];
    // Hidden files are an editor's locks and macOS's "._" twins.
    for (const name of names.filter((name) => MODE_EXTENSION.test(name) && !name.startsWith('.'))) {
      const stem = oneLine(name.replace(MODE_EXTENSION, ''));
      if (only !== undefined && nameKey(stem) !== only) continue;
      const before = parses;
      files.push(read(join(folder, name), stem));
      // Parsing hundreds of files in one go would make speech stutter.
      if (parses > before) await setImmediate();
    }
    return files;
  };
}
