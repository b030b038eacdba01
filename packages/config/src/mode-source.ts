import { badInput, type CompanionError } from '@screen-companion/errors';
import type { Mode } from './mode.ts';
import { oneLine } from './printable.ts';
import { meantName } from './spelling.ts';
import { lettersOf } from './words.ts';

/** Where a companion gets its modes. It asks each time, so a source may change. */
export interface ModeSource {
  list(): Promise<Mode[]>;
  /** Ignores letter case, accents and separators. Throws `unknown_mode`, naming the others. */
  find(nameOrAlias: string): Promise<Mode>;
}

/** More names than this would bury the message. */
const MAX_NAMES_SHOWN = 30;
const MAX_ECHO_CHARS = 100;

/** The same for two spellings of a name. Marks that may tell names apart, as in "c++" and "c#", are kept. */
export function nameKey(name: string): string {
  return lettersOf(name).replace(/[\s_-]/g, '');
}

/** The first mode with this name, or else with this alias. */
export function pickMode(modes: readonly Mode[], nameOrAlias: string): Mode | undefined {
  const key = nameKey(nameOrAlias);
  return (
    modes.find((mode) => nameKey(mode.name) === key) ??
    modes.find((mode) => nameKey(mode.activation.cliAlias) === key)
  );
}

/** The error for a name that none of these modes has. */
export function unknownMode(typed: string, modes: readonly Mode[]): CompanionError {
  const names = modes.map((mode) => mode.name).sort();
  const rest = names.length > MAX_NAMES_SHOWN ? ` and ${names.length - MAX_NAMES_SHOWN} more` : '';
  const meant = meantName(typed, names);
  const choices = names.length
    ? `The modes are: ${names.slice(0, MAX_NAMES_SHOWN).join(', ')}${rest}.`
    : 'No modes are installed.';
  return badInput(
    'unknown_mode',
    `There is no mode called "${oneLine(typed.slice(0, MAX_ECHO_CHARS))}".`,
    meant ? `Did you mean ${meant}? ${choices}` : choices,
  );
}

/** A source of fixed modes, for a program with no folder to read. */
export function modeList(modes: readonly Mode[]): ModeSource {
  return {
    list: async () => [...modes],
    async find(nameOrAlias) {
      const mode = pickMode(modes, nameOrAlias);
      if (!mode) throw unknownMode(nameOrAlias, modes);
      return mode;
    },
  };
}
