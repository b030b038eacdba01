import { deepStrictEqual } from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../workspace.js';
import { checkExamples } from './examples.ts';
import { withInstalled } from './project.ts';
import { LIBRARIES } from './tarballs.ts';

const NATIVE_OR_MODEL = /\.(?:node|so(?:\.\d+)*|dylib|dll|wasm|gyp|onnx|ort)$/;

/** The tarballs of these libraries and of those that they need, which no registry has yet. */
function filesFor(names: string[]): string[] {
  const wanted = LIBRARIES.filter(({ name }) => names.includes(name));
  return [...new Set(wanted.flatMap(({ file, dependencies }) => [file, ...filesFor(dependencies)]))];
}

/** Installs every library, imports each entry, and runs the examples. */
export async function checkLibraries(): Promise<void> {
  const { dependencies } = JSON.parse(await readFile(join(ROOT, 'examples/package.json'), 'utf8'));
  const others = Object.entries<string>(dependencies)
    .filter(([, range]) => !range.startsWith('workspace:'))
    .map(([name, range]) => `${name}@${range}`);
  await withInstalled([...LIBRARIES.map(({ file }) => file), ...others], async (project) => {
    const imports = LIBRARIES.flatMap(({ entries }) => entries.map((entry) => `import '${entry}';`));
    await project.run([process.execPath, '--input-type=module', '--eval', imports.join('\n')]);
    await checkExamples(project);
  });
}

/** Installs only `core` and `gemini`, which must bring no native module or model, and talks to the loopback server. */
export function checkGeminiAlone(): Promise<void> {
  return withInstalled(filesFor(['@screen-companion/core', '@screen-companion/gemini']), async (project) => {
    const paths = await readdir(join(project.folder, 'node_modules'), {
      recursive: true,
      withFileTypes: true,
    });
    deepStrictEqual(
      paths.filter((path) => path.isFile() && NATIVE_OR_MODEL.test(path.name)),
      [],
    );
    await checkExamples(project, 'gemini');
  });
}
