import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { toSnakeCase } from '@screen-companion/core';
import { CompanionError } from '@screen-companion/errors';
import type { Fields } from './area.ts';

const PLACEHOLDERS = new Map<unknown, RegExp>([
  ['<uuid>', /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/],
  ['<text>', /\S/],
]);

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const show = (value: unknown) => inspect(value, { depth: null, breakLength: Number.POSITIVE_INFINITY });

function differences(actual: unknown, expected: unknown, path: string): string[] {
  const pattern = expected instanceof RegExp ? expected : PLACEHOLDERS.get(expected);
  if (
    !pattern &&
    isObject(actual) &&
    isObject(expected) &&
    Array.isArray(actual) === Array.isArray(expected)
  ) {
    const keys = Object.keys({ ...expected, ...actual });
    return keys.flatMap((key) => differences(actual[key], expected[key], `${path}.${key}`));
  }
  const same = pattern ? typeof actual === 'string' && pattern.test(actual) : actual === expected;
  return same ? [] : [`${path} is ${show(actual)}, not ${show(expected)}`];
}

/** Compares at every depth. In `expected`, a regular expression or a placeholder stands for the text that it fits. */
export function expectEqual(actual: unknown, expected: unknown, name = 'outcome'): void {
  const found = differences(actual, expected, name);
  if (found.length > 0) throw new Error(found.join('; '));
}

/** Compares the top-level fields that `expected` has. An `error` that it does not have is a difference too. */
export function expectFields(actual: Fields, expected: Fields): void {
  const names = ['error', ...Object.keys(expected)];
  expectEqual(Object.fromEntries(names.map((name) => [name, actual[name]])), expected);
}

/** What a call gives, as its JSON would be, or the code and message of the error that it throws. */
export async function outcomeOf(call: () => unknown): Promise<Fields> {
  try {
    return toSnakeCase((await call()) ?? {}) as Fields;
  } catch (thrown) {
    if (thrown instanceof CompanionError) return { error: thrown.code, message: thrown.message };
    throw thrown;
  }
}

/** Waits in real time, which a manual clock does not pass: masking a frame yields to the event loop. */
export async function until(holds: () => boolean): Promise<void> {
  while (!holds()) await sleep(1, undefined, { ref: false });
}
