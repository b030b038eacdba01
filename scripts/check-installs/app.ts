import { match, ok } from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { startDesktop } from '../../e2e/src/support/desktop.ts';
import { type Project, withInstalled } from './project.ts';

const READY_LIMIT_MS = 120_000;
/** With `--no`, npx runs what is installed and never fetches a package of that name. */
const NPX_ARGS = ['--no', '--', 'screen-companion'];

async function checkDemo({ folder, run }: Project): Promise<void> {
  const output = await run(['npx', ...NPX_ARGS, 'demo']);
  match(output, /Reset Token is/);
  const [picture = 'a picture'] = /\S+\.png/.exec(output) ?? [];
  ok(existsSync(resolve(folder, picture)), `The demo did not save ${picture}.`);
}

async function checkDesktop({ folder, env }: Project): Promise<void> {
  const desktop = await startDesktop();
  try {
    const args = [...NPX_ARGS, 'desktop', '--yes', '--no-panel', '--json'];
    const { stdout } = desktop.spawn('npx', args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
    ok(stdout);
    for await (const line of createInterface({
      input: stdout,
      signal: AbortSignal.timeout(READY_LIMIT_MS),
    })) {
      const { type } = JSON.parse(line);
      ok(type !== 'problem' && type !== 'error', line);
      if (type === 'ready') return;
    }
    throw new Error('The desktop app did not get ready.');
  } finally {
    await desktop.close();
  }
}

/** Installs the app alone from a tarball or a git URL, and runs `demo` and `desktop`. */
export function checkApp(spec: string): Promise<void> {
  return withInstalled([spec], async (project) => {
    await checkDemo(project);
    await checkDesktop(project);
  });
}
