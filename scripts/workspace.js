// Plain JavaScript with no imports from packages, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The top of the checkout. */
export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const BUILD_INPUTS = [
  'packages',
  'apps',
  'configs',
  'scripts',
  'pnpm-lock.yaml',
  'tsup.config.ts',
  'tsconfig.base.json',
];
const OUTPUT_FOLDERS = ['node_modules', 'dist', 'assets', '.turbo'];
const OUTPUTS = ['apps/cli/dist/main.js', 'apps/cli/assets'];

/** What every tool is run with. The checkout's `.npmrc` silences npm, and must not silence them. */
export const TOOL_ENV = {
  ...process.env,
  npm_config_loglevel: 'warn',
  TURBO_TELEMETRY_DISABLED: '1',
  DO_NOT_TRACK: '1',
};

/**
 * Runs the pnpm that `package.json` names, with nothing installed globally. Its output goes to stderr.
 * @param {string} args Fixed words, never the user's: Windows needs a shell to start npx.
 */
export function pnpm(args) {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const { status } = spawnSync(`npx --yes ${packageManager} ${args}`, {
    cwd: ROOT,
    env: TOOL_ENV,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * The name, size and time of every source file at a path.
 * @param {string} path
 * @returns {string[]}
 */
function listing(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path).flatMap((name) =>
    OUTPUT_FOLDERS.includes(name) ? [] : listing(join(path, name)),
  );
}

/**
 * Runs a step unless it has already run on these inputs.
 * @param {string} name
 * @param {string} inputs
 * @param {() => void} step
 * @param {boolean} [force]
 */
function once(name, inputs, step, force = false) {
  const stamp = join(ROOT, 'node_modules', `.${name}`);
  const digest = createHash('sha256').update(inputs).digest('hex');
  if (!force && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  step();
  writeFileSync(stamp, digest);
}

/** Installs the locked dependencies. No package's install script is run. */
export function install() {
  once('installed', ROOT + readFileSync(join(ROOT, 'pnpm-lock.yaml'), 'utf8'), () =>
    pnpm('install --frozen-lockfile --ignore-scripts --prod=false'),
  );
}

/** Installs, and builds if any source has changed. */
export function build() {
  install();
  const inputs = BUILD_INPUTS.flatMap((path) => listing(join(ROOT, path))).join('\n');
  const missing = OUTPUTS.some((path) => !existsSync(join(ROOT, path)));
  once('built', inputs, () => pnpm('exec turbo run build build:assets --output-logs=errors-only'), missing);
}
