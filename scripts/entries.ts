import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';

/** The export condition under which a workspace package resolves to its TypeScript source. */
export const SOURCE_CONDITION = '@screen-companion/source';

const SUFFIX = '.entry.ts';

/** A package's child processes and workers: `src/NAME.entry.ts` is built to `dist/NAME.js`. */
export function processEntries(packageFolder: string): Record<string, string> {
  const source = resolve(packageFolder, 'src');
  return Object.fromEntries(
    readdirSync(source)
      .filter((file) => file.endsWith(SUFFIX))
      .map((file) => [basename(file, SUFFIX), resolve(source, file).replaceAll('\\', '/')]),
  );
}
