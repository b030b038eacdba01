import { failure } from '@screen-companion/errors';

/** Written in every record and note. Raise it only for a change that older code would misread. */
export const FORMAT_VERSION = 1;

/** Refuses a newer format rather than misread it. A file with no version is read as the first. */
export function checkVersion(version: unknown, file: string): void {
  if (!(Number(version) > FORMAT_VERSION)) return;
  throw failure(
    'newer_format',
    `${file} is in format ${version}, and this version of Screen Companion reads only format ${FORMAT_VERSION}.`,
    'Update Screen Companion, or move the file away.',
  );
}
