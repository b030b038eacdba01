// Every `npm` script of the checkout. Each first sets up whatever it needs.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, install, ROOT, TOOL_ENV } from './workspace.js';

const [task = '', ...args] = process.argv.slice(2);
/** Where the user typed the command, which is what their relative paths mean. */
const callersFolder = process.env.INIT_CWD ?? process.cwd();

/**
 * Runs a tool's script with this Node, and stops at its failure.
 * @param {string} script
 * @param {string[]} toolArgs
 */
function tool(script, toolArgs, cwd = ROOT) {
  const { status } = spawnSync(process.execPath, [join(ROOT, 'node_modules', script), ...toolArgs], {
    cwd,
    env: TOOL_ENV,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} file */
const typescript = (file, fileArgs = args) =>
  tool(
    'tsx/dist/cli.mjs',
    ['--conditions=@screen-companion/source', join(ROOT, file), ...fileArgs],
    callersFolder,
  );

/** @type {Record<string, [setUp: () => void, run?: () => unknown]>} */
const TASKS = {
  build: [build],
  start: [
    build,
    () => {
      // In this process, so that signals and the exit code are the app's own.
      const main = join(ROOT, 'apps/cli/dist/main.js');
      process.chdir(callersFolder);
      process.argv = [process.execPath, main, ...args];
      return import(pathToFileURL(main).href);
    },
  ],
  test: [build, () => tool('vitest/vitest.mjs', ['run', '--project=unit', ...args])],
  e2e: [build, () => tool('vitest/vitest.mjs', ['run', '--project=e2e', ...args])],
  lint: [
    install,
    () => {
      tool('@biomejs/biome/bin/biome', ['check', '--error-on-warnings', ...args]);
      typescript('scripts/check-workspace.ts', []);
    },
  ],
  typecheck: [
    install,
    () => {
      for (const project of ['tsconfig.json', 'tsconfig.pure.json'])
        tool('typescript/bin/tsc', ['-p', project]);
    },
  ],
  bench: [build, () => typescript('bench/src/main.ts')],
  conformance: [build, () => typescript('bench/src/conformance/main.ts')],
  pack: [build, () => typescript('scripts/pack.ts')],
};

const [setUp, run] = TASKS[task] ?? [];
if (!setUp) throw new Error(`There is no task "${task}". The tasks are: ${Object.keys(TASKS).join(', ')}.`);
setUp();
await run?.();
