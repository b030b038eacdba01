import { type Command, CommanderError } from 'commander';
import { createProgram } from './program.ts';
import { complain, EXIT_CODES } from './terminal/output.ts';

const GENERAL_FLAGS = ['-h', '--help', '-V', '--version'];

/** Puts the command first, wherever it was typed, and chooses one if there is none. */
async function withCommand(args: string[], commands: readonly Command[]): Promise<string[]> {
  if (args[0] !== undefined && !args[0].startsWith('-')) return args;
  const takeValues = commands.flatMap(({ options }) =>
    options.flatMap(({ required, long }) => (required && long) || []),
  );
  const at = args.findIndex(
    (arg, place) =>
      commands.some((command) => command.name() === arg) && !takeValues.includes(args[place - 1] ?? ''),
  );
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
    await program.parseAsync(await withCommand(args, program.commands), { from: 'user' });
  } catch (thrown) {
    if (thrown instanceof CommanderError) process.exitCode = thrown.exitCode === 0 ? 0 : EXIT_CODES.input;
    else process.exitCode = await complain(thrown);
  }
}
