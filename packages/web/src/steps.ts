import type { Step } from '@screen-companion/config';
import { badInput } from '@screen-companion/errors';

const isWords = (value: unknown) => typeof value === 'string' && value.trim() !== '';

/** The first key of `given` that is unknown or does not hold words. */
function strayKey(given: object, known: string[]): string | undefined {
  return Object.entries(given).find(
    ([key, value]) => value !== undefined && !(known.includes(key) && isWords(value)),
  )?.[0];
}

function faultOf(step: Step | undefined): string | undefined {
  if (!step || !isWords(step.say)) return 'has nothing to say';
  const { doneWhen = {}, ...rest } = step;
  const isGroup = typeof doneWhen === 'object' && doneWhen !== null;
  const key =
    strayKey(rest, ['say', 'pointAt']) ??
    (isGroup ? strayKey(doneWhen, ['visible', 'gone', 'title']) : 'doneWhen');
  return key && `has a wrong "${key}"`;
}

/** Throws `invalid_steps`. `config`'s schema is for files, and its parser would take a fifth of a page's budget. */
export function checkSteps(steps: readonly Step[]): void {
  const fix = 'Give a list of { say, pointAt?, doneWhen?: { visible?, gone?, title? } }, all of them text.';
  if (!Array.isArray(steps) || steps.length === 0)
    throw badInput('invalid_steps', 'There are no steps.', fix);
  for (const [index, step] of steps.entries()) {
    const fault = faultOf(step);
    if (fault) throw badInput('invalid_steps', `Step ${index + 1} ${fault}.`, fix);
  }
}
