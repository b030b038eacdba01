import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { badInput, type CompanionError, codeOf, failure, messageOf } from '@screen-companion/errors';
import { oneLine } from '../printable.ts';
import { MAX_YAML_BYTES } from '../yaml/document.ts';

/** The workspace holds transcripts too, so whoever makes it first makes it private. */
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 };

/** Why a file or folder could not be read, as an error with this `code`. */
export function unreadable(path: string, code: string, thrown: unknown): CompanionError {
  return badInput(
    code,
    oneLine(`${path}: It cannot be read (${codeOf(thrown)}).`),
    'Check the path and its permissions.',
  );
}

/** Why a file could not be written. */
export function unwritable(file: string, thrown: unknown): CompanionError {
  return failure(
    'write_failed',
    oneLine(`${file} was not saved (${codeOf(thrown) ?? messageOf(thrown)}).`),
    'Check that the disk has room and that you may write to the folder.',
  );
}

/**
 * A YAML file's text, or `undefined` if there is no such file. It is synchronous because hundreds of small files are
 * read several times faster so, and hold one descriptor between them.
 */
export function readYamlText(file: string, code: string): string | undefined {
  let content: Buffer | string;
  try {
    const stats = statSync(file);
    if (!stats.isFile()) content = 'It is not a file. Name a YAML file.';
    else if (stats.size > MAX_YAML_BYTES) content = `It is over ${MAX_YAML_BYTES / 1024} KB. Shorten it.`;
    else content = readFileSync(file);
  } catch (thrown) {
    if (codeOf(thrown) === 'ENOENT') return undefined;
    throw unreadable(file, code, thrown);
  }
  if (typeof content === 'string') throw badInput(code, oneLine(`${file}: ${content}`));
  if (!isUtf8(content) || content.includes(0)) {
    throw badInput(code, oneLine(`${file}: It is not UTF-8 text.`), 'Save it again with the UTF-8 encoding.');
  }
  return content.toString();
}
