import { ok } from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Area } from '../area.ts';
import { expectEqual } from '../expect.ts';
import { installModes } from '../host.ts';

const CLI = fileURLToPath(new URL('../../../../apps/cli/dist/main.js', import.meta.url));

interface Output {
  exit: number;
  shows: string[];
  hides?: string[];
}

/** What the built CLI's `modes` prints: to stdout, or to stderr when it fails. */
export const card: Area<{ args: string[]; extra_files?: Record<string, string> }, Output> = {
  async check({ args, extra_files = {} }, { exit, shows, hides = [] }, surroundings) {
    const { home } = surroundings;
    const overlays = await installModes(surroundings);
    for (const [name, text] of Object.entries(extra_files))
      await writeFile(join(home, 'configs', name), text);
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, 'modes', ...args], {
      env: { ...process.env, SCREEN_COMPANION_HOME: home },
      encoding: 'utf8',
    });
    expectEqual(status, exit, `the exit code (${stderr.trim()})`);

    const output = exit === 0 ? stdout : stderr;
    let from = 0;
    for (const each of shows) {
      const text = (each === '<overlay>' && overlays.get(args[1])?.trim()) || each;
      const at = output.indexOf(text, from);
      ok(at >= 0, `${JSON.stringify(each)} is not in its place in:\n${output}`);
      from = at + text.length;
    }
    for (const text of hides) ok(!(stdout + stderr).includes(text), `${JSON.stringify(text)} is shown.`);
  },
  ours: { 'unknown-mode': (upstream) => ({ ...upstream, exit: 2 }) },
};
