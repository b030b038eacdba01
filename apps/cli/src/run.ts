import { asCompanionError } from '@screen-companion/errors';
import { CommanderError } from 'commander';
import { createProgram } from './program.ts';
import { complain } from './terminal/output.ts';

const EXIT = { failure: 1, input: 2 };
const GENERAL_FLAGS = ['-h', '--help', '-V', '--version'];

/** Puts the command first, wherever it was typed, and chooses one if there is none. */
async function withCommand(args: string[], commands: string[]): Promise<string[]> {
  if (args[0] !== undefined && !args[0].startsWith('-')) return args;
  const at = args.findIndex((arg) => commands.includes(arg));
  if (at >= 0) return [args[at] ?? '', ...args.toSpliced(at, 1)];
  if (args.some((arg) => GENERAL_FLAGS.includes(arg))) return args;
  const { hasDisplay } = await import('@screen-companion/node');
  return [hasDisplay() ? 'desktop' : 'demo', ...args];
}

/** Runs one command line, and sets the exit code. A failure is one line on stderr. */
export async function run(args: string[]): Promise<void> {
  // A reader such as `head` may close the pipe, which is no fault of ours.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const program = createProgram();
  try {
    const names = program.commands.map((command) => command.name());
    await program.parseAsync(await withCommand(args, names), { from: 'user' });
  } catch (thrown) {
    if (thrown instanceof CommanderError) {
      process.exitCode = thrown.exitCode === 0 ? 0 : EXIT.input;
      return;
    }
    const error = asCompanionError(thrown, 'unexpected', 'Something went wrong');
    await complain(error.message);
    process.exitCode = EXIT[error.kind];
  }
}
