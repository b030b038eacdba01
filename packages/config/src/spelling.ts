import { distance } from 'fastest-levenshtein';
import { type Checked, type Fault, fieldOf, isGroup } from './faults.ts';

/** From this length on, a name is still recognisable after two slips. */
const LONG_NAME = 7;
/** A shorter start, such as "on", says nothing about which field was meant. */
const MIN_PREFIX = 3;

const lettersOf = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');
const sorted = (letters: string) => [...letters].sort().join('');

/** The known name that `typed` is a slip of: another case, a letter or two out, or only its first words. */
export function meantName(typed: string, known: readonly string[]): string | undefined {
  const letters = lettersOf(typed);
  const slips = (name: string) => distance(letters, lettersOf(name));
  return known
    .filter(
      (name) =>
        (typed.length >= MIN_PREFIX && name.startsWith(`${typed}_`)) ||
        (Math.abs(name.length - typed.length) < LONG_NAME &&
          (slips(name) <= (name.length >= LONG_NAME ? 2 : 1) || sorted(letters) === sorted(lettersOf(name)))),
    )
    .sort((a, b) => slips(a) - slips(b))[0];
}

/** A field that stands where another was meant. */
export interface Misspelling extends Fault {
  meant: Fault['path'];
}

/** The unknown fields of a group that look like one it lacks. Other extra fields are the author's business. */
export function misspellings(group: unknown, shape: object, path: Fault['path'] = []): Misspelling[] {
  if (!isGroup(group)) return [];
  const absent = Object.keys(shape).filter((name) => !(name in group));
  return Object.keys(group).flatMap((key) => {
    const name = Object.hasOwn(shape, key) ? undefined : meantName(key, absent);
    if (!name) return [];
    return {
      path: [...path, key],
      text: `is not a known field: did you mean ${name}?`,
      meant: [...path, name],
    };
  });
}

/** Adds misspellings to a result, each in place of the complaint that its field is missing. */
export function withMisspellings<Value>(checked: Checked<Value>, slips: Misspelling[]): Checked<Value> {
  if (slips.length === 0) return checked;
  const explained = new Set(slips.map((slip) => fieldOf({ ...slip, path: slip.meant })));
  return { faults: [...slips, ...(checked.faults ?? []).filter((fault) => !explained.has(fieldOf(fault)))] };
}
