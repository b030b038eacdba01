import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { processEntries, SOURCE_CONDITION } from './scripts/entries.ts';

const manifest: { exports: Record<string, string | Record<string, string>> } = JSON.parse(
  readFileSync('package.json', 'utf8'),
);

const publicEntries = Object.fromEntries(
  Object.entries(manifest.exports).flatMap(([subpath, targets]) => {
    const source = typeof targets === 'string' ? undefined : targets[SOURCE_CONDITION];
    return source ? [[subpath === '.' ? 'index' : subpath.slice('./'.length), source]] : [];
  }),
);

/** Builds the library in the current folder, from the entries that its manifest exports. */
export default defineConfig(({ dts }) => ({
  entry: dts ? publicEntries : { ...publicEntries, ...processEntries('.') },
  format: 'esm',
  target: 'es2023',
  clean: !dts,
  silent: true,
  removeNodeProtocol: false,
}));
