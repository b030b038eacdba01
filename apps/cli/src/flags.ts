import type { EngineChoice } from '@screen-companion/node';
import { type Command, Option } from 'commander';

/** The flag that every command with a result takes. */
export interface JsonFlag {
  json?: boolean;
}

/** The flags of every command that runs a companion. */
export interface SessionFlags extends EngineChoice, JsonFlag {
  mode?: string;
  goal?: string;
  yes?: boolean;
  image?: string;
  attach?: string[];
}

/** Adds `--json`. */
export const withJson = (command: Command, what = 'print JSON') => command.option('--json', what);

/** Adds `--image`. */
export const withImage = (command: Command) =>
  command.option('--image <file>', 'look at a PNG, JPEG or WebP file instead of the screen');

/** Adds `--yes`. */
export const withYes = (command: Command) =>
  command.option('-y, --yes', 'consent to screen capture and the provider, for this run');

/** Adds the flags that choose an engine, and `--yes`. */
export function withEngine(command: Command): Command {
  const engine = new Option('--engine <name>', 'what answers (default: gemini with a key, else on-device)');
  command
    .addOption(engine.choices(['on-device', 'gemini', 'openai-compatible']))
    .option('--model <name>', "the engine's model")
    .option('--base-url <url>', "the engine's address, such as http://127.0.0.1:11434/v1");
  return withYes(command);
}

/** Adds `--mode` and `--goal`. */
export const withMode = (command: Command) =>
  command
    .option('--mode <name|file>', 'start in a mode')
    .option('--goal <text>', 'what you are trying to do in it');

/** Adds `--attach`, which may be repeated. */
export const withAttach = (command: Command) =>
  command.option(
    '--attach <file>',
    'let the model read a text file or PDF (repeatable)',
    (file, files: string[] = []) => [...files, file],
  );
