import { badInput, messageOf } from '@screen-companion/errors';
import type { Span } from '../redactor.ts';
import { asDigits } from './look-alikes.ts';
import { type Page, spanOf } from './page.ts';

/** A group of one repeated item that is itself repeated, such as `(\w+)*`, takes exponential time to fail. */
const NESTED_REPEAT = /\((?:\?:)?(?:\\.|\[[^\]]*\]|[^\\()[])[+*](?:(?:\\.|[^\\()[])[?*])?\)[+*]/;

function compile(pattern: string): RegExp {
  const refuse = (why: string, fix: string) =>
    badInput('bad_pattern', `The secret pattern ${JSON.stringify(pattern)} ${why}.`, fix);
  if (NESTED_REPEAT.test(pattern))
    throw refuse('repeats a repeat, which can hang', 'Write a+ in place of (a+)+.');
  try {
    return new RegExp(pattern, /\\[pPu]\{/.test(pattern) ? 'gmu' : 'gm');
  } catch (error) {
    throw refuse(`is not valid (${messageOf(error)})`, 'Write it as a JavaScript regular expression.');
  }
}

/** A rule for the user's regular expressions. OCR text is also tried with its look-alikes read as digits. */
export function ownPatterns(patterns: readonly string[]): (page: Page) => Iterable<Span> {
  const compiled = patterns.map(compile);
  return function* (page) {
    for (const pattern of compiled) {
      for (const match of page.text.matchAll(pattern)) yield spanOf(match);
      if (!page.hasOcr) continue;
      const nextToDigits = page.text.replace(/[\dOoIl]{2,}/g, (run) =>
        /\d/.test(run) ? asDigits(run) : run,
      );
      for (const match of nextToDigits.matchAll(pattern)) if (page.isOcr(match.index)) yield spanOf(match);
    }
  };
}
