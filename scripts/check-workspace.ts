// Fails when an import breaks the rows of `layers.ts`, or when the top manifest would not install the app from git.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import ts from 'typescript';
import { importFault } from './layers.ts';
import { ROOT } from './workspace.js';

const read = (...path: string[]) => readFileSync(join(ROOT, ...path), 'utf8');

function faultsOf(group: string, name: string): string[] {
  return readdirSync(join(ROOT, group, name, 'src'), { recursive: true, encoding: 'utf8' })
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) =>
      ts.preProcessFile(read(group, name, file), true, true).importedFiles.flatMap(({ fileName }) => {
        const fault = importFault(name, file, fileName);
        return fault ? `${group}/${name}/${file} may not import ${fileName}: ${fault}.` : [];
      }),
    );
}

const faults = ['packages', 'apps'].flatMap((group) =>
  readdirSync(join(ROOT, group)).flatMap((name) => faultsOf(group, name)),
);
const [top, app] = [read('package.json'), read('apps/cli/package.json')].map(
  (text) => JSON.parse(text).dependencies,
);
if (!isDeepStrictEqual(top, app))
  faults.push(
    'package.json must have the same dependencies as apps/cli/package.json, for an install from git.',
  );

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
