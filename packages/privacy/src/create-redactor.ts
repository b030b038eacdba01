import { HIDDEN, type Redactor, type SafeText } from './redactor.ts';

const KEY = /(?<![\w-])(?=[\w-]{0,40}\d)(?=[\w-]{0,40}[A-Z])(?=[\w-]{0,40}[a-z])[\w-]{24}[\w.-]*/g;
const NAMED = /(?<=(?:PASSWORD|SECRET|TOKEN|KEY)=)[^\s[]\S*/g;

/** The built-in secret rules, plus the user's own regular expressions. */
export function createRedactor({ patterns = [] }: { patterns?: readonly string[] } = {}): Redactor {
  const rule = new RegExp([NAMED.source, KEY.source, ...patterns].join('|'), 'g');
  return {
    redact: (text) => text.replace(rule, HIDDEN) as SafeText,
    findOnScreen: (lines) =>
      lines.map(({ text }) =>
        [...text.matchAll(rule)].map((match) => ({ start: match.index, end: match.index + match[0].length })),
      ),
  };
}
