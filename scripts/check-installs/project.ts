import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** An install from git builds the whole workspace, on a slow machine. */
const COMMAND_LIMIT_MS = 20 * 60_000;
/** No check may reach a provider, or inherit what `npm run` says about this checkout. */
const NOT_INHERITED = /_API_KEY$|^npm_(?:package|lifecycle|config_(?:local_prefix|loglevel))|^INIT_CWD$/;

/** Runs a command to its end and gives its stdout. A failure has all that it printed. */
export function run(
  cwd: string,
  [command = '', ...args]: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<string> {
  const inherited = Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name));
  const options = { cwd, env: { ...Object.fromEntries(inherited), ...env }, timeout: COMMAND_LIMIT_MS };
  return new Promise((resolve, reject) => {
    execFile(command, args, options, (error, stdout) =>
      error ? reject(new Error(`${error.message}${stdout}`)) : resolve(stdout),
    );
  });
}

/** A user's own folder, with a workspace of its own. */
export interface Project {
  folder: string;
  env: NodeJS.ProcessEnv;
  run(command: string[], env?: NodeJS.ProcessEnv): Promise<string>;
}

/** Runs a plain `npm install` of these in a new folder, and removes the folder after `use`. */
export async function withInstalled(
  specs: string[],
  use: (project: Project) => Promise<void>,
): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'installed-'));
  const env = { SCREEN_COMPANION_HOME: join(folder, 'home') };
  try {
    // Without a manifest, npm would install in any folder above that has one.
    await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
    await run(folder, ['npm', 'install', ...specs]);
    await use({ folder, env, run: (command, more) => run(folder, command, { ...env, ...more }) });
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
