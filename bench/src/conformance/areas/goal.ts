import { renderGoal } from '@screen-companion/config';
import type { Area } from '../area.ts';
import { expectEqual } from '../expect.ts';

/** A goal put into its mode's template. */
export const goal: Area<{ goal_template: string | null; goal: string | null }, string | null> = {
  check(input, expected) {
    const mode = { goalTemplate: input.goal_template ?? undefined };
    expectEqual(renderGoal(mode, input.goal ?? undefined) ?? null, expected);
  },
  ours: {
    'no-template': () => 'my 2025 return',
    'two-placeholders': () => 'box 4, and only box 4',
    'dollar-patterns': () => 'Filing: $$40 in $& fees',
  },
};
