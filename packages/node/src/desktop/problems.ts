import { asCompanionError } from '@screen-companion/errors';
import type { DesktopEvent, Problem } from './events.ts';

/** What is not working now, at most one thing for each part. */
export interface Problems {
  list(): Problem[];
  /** Tells of it once, however often it is reported. */
  report(part: Problem['part'], thrown: unknown): void;
  clear(part: Problem['part']): void;
}

/** An empty list, which emits each change. */
export function createProblems(emit: (event: DesktopEvent) => void): Problems {
  const problems = new Map<Problem['part'], Problem>();
  return {
    list: () => [...problems.values()],
    report(part, thrown) {
      const { code, message } = asCompanionError(thrown, `${part}_failed`, `The ${part} failed`);
      if (problems.get(part)?.message === message) return;
      problems.set(part, { part, code, message });
      emit({ type: 'problem', part, code, message });
    },
    clear(part) {
      if (problems.delete(part)) emit({ type: 'changed' });
    },
  };
}
