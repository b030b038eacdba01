import { badInput } from '@screen-companion/errors';

const MODIFIERS = ['ctrl', 'alt', 'shift', 'meta'] as const;

/** Keys that are held together. */
export interface Hotkey {
  modifiers: (typeof MODIFIERS)[number][];
  /** Lower case: a letter, a digit, `space`, or `f1` to `f24`. */
  key?: string;
}

const OTHER_NAMES: Record<Hotkey['modifiers'][number], RegExp> = {
  ctrl: /^(ctrl|control)$/,
  alt: /^(alt|opt|option)$/,
  shift: /^shift$/,
  meta: /^(meta|cmd|command|super|win|windows)$/,
};
const FUNCTION_KEY = /^f([1-9]|1\d|2[0-4])$/;
const TYPING_KEY = /^([a-z\d]|space)$/;

/** The hotkey, or what is wrong with it, worded to follow "hotkey". */
export function readHotkey(text: string): Hotkey | string {
  const parts = text
    .toLowerCase()
    .split(/[\s+-]+/)
    .filter(Boolean);
  const modifiers = MODIFIERS.filter((name) => parts.some((part) => OTHER_NAMES[name].test(part)));
  const [key, extra] = parts.filter((part) => !MODIFIERS.some((name) => OTHER_NAMES[name].test(part)));
  if (extra || (key && !FUNCTION_KEY.test(key) && !TYPING_KEY.test(key))) {
    return 'must be ctrl, alt, shift or meta with at most one letter, digit, space or F key, such as alt+f9';
  }
  const safe = key
    ? FUNCTION_KEY.test(key) || modifiers.some((name) => name !== 'shift')
    : modifiers.length > 1;
  if (!safe) return 'would fire while you type: use two modifiers (ctrl+meta), ctrl+space or an F key';
  return { modifiers, ...(key && { key }) };
}

/** Reads text such as "ctrl+meta" or "Cmd + F9". Throws `invalid_hotkey` for keys that ordinary typing presses. */
export function parseHotkey(text: string): Hotkey {
  const hotkey = readHotkey(text);
  if (typeof hotkey === 'string') throw badInput('invalid_hotkey', `The hotkey ${hotkey}.`);
  return hotkey;
}
