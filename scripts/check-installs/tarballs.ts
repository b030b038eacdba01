import { deepStrictEqual, ok } from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../workspace.js';
import { run } from './project.ts';

const FOR_TESTS_ONLY = /\.(?:test|fixture)\.|\/fixtures\/|\/test-[^/]*$/;

/** A published package, and where `npm run pack` put it. */
export interface Tarball {
  name: string;
  file: string;
  dependencies: string[];
  /** What a user can import. */
  entries: string[];
}

function tarballOf(folder: string): Tarball {
  const manifest = JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
  const { name, version, dependencies = {}, exports = {} } = manifest;
  return {
    name,
    file: join(ROOT, 'dist', `${name.replace('@', '').replace('/', '-')}-${version}.tgz`),
    dependencies: Object.keys(dependencies),
    entries: Object.keys(exports).map((subpath) => name + subpath.slice('.'.length)),
  };
}

/** The CLI with the desktop app. */
export const APP = tarballOf('apps/cli');
/** Every package of `packages/`. */
export const LIBRARIES = readdirSync(join(ROOT, 'packages')).map((name) => tarballOf(`packages/${name}`));

/** Checks what a tarball holds, and has publint and, for a library, are-the-types-wrong judge it. */
export async function checkTarball({ file, entries }: Tarball): Promise<void> {
  const paths = (await run(ROOT, ['tar', '-tzf', file])).split('\n');
  for (const needed of ['LICENSE', 'README.md'])
    ok(paths.includes(`package/${needed}`), `It has no ${needed}.`);
  deepStrictEqual(
    paths.filter((path) => FOR_TESTS_ONLY.test(path)),
    [],
  );
  const manifest = await run(ROOT, ['tar', '-xzOf', file, 'package/package.json']);
  ok(!manifest.includes('"workspace:'), 'Its manifest has a workspace: range.');
  await run(ROOT, ['node_modules/.bin/publint', '--strict', file]);
  if (entries.length > 0) await run(ROOT, ['node_modules/.bin/attw', file, '--profile', 'esm-only']);
}
