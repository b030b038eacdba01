import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Inputs } from './inputs.ts';
import { CLI, coldAndWarm, environmentFor, type Timing } from './timing.ts';

const STORE_COMMANDS = [
  'modes --list',
  'modes --config pair-debug',
  'history list',
  'history search 7?',
  'notes list',
  'settings list',
  'handoff add slack',
];

/** Each command that ends by itself, as a whole process. */
export async function* commandTimings({
  folder,
  screens,
  recordings,
  workspaces,
}: Inputs): AsyncGenerator<Timing> {
  async function time(
    what: string,
    input: string,
    args: string[],
    home = join(folder, 'empty'),
  ): Promise<Timing> {
    const options = { env: environmentFor(home), maxBuffer: 2 ** 26 };
    const { warm_ms = 0 } = await coldAndWarm(() => promisify(execFile)(process.execPath, args, options));
    return { interface: 'CLI', what, input, cold_ms: warm_ms };
  }
  const askOf = (file = '', ...question: string[]) => [CLI, 'ask', '--json', '--image', file, ...question];

  yield time('node -e 0', '', ['-e', '0']);
  for (const command of ['--help', 'demo', 'doctor']) yield time(command, '', [CLI, command]);
  for (const { name, home } of workspaces) {
    for (const command of STORE_COMMANDS)
      yield time(command.split(' ', 2).join(' '), name, [CLI, ...command.split(' ')], home);
    yield time('ask', `sparse, ${name}`, askOf(screens[0]?.file, 'Where is Save?'), home);
  }
  for (const { name, file, label } of screens) {
    yield time('ask', name, askOf(file, `Where is ${label}?`));
    yield time('redact', name, [CLI, 'redact', file, '--out', join(folder, 'out.png')]);
  }
  for (const { name, file } of recordings)
    yield time('ask --audio', `sparse, ${name}`, askOf(screens[0]?.file, '--audio', file));
}
