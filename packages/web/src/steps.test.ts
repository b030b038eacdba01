import type { Step } from '@screen-companion/config';
import { expect, test } from 'vitest';
import { startWalkthroughs } from './start-walkthroughs.ts';
import { checkSteps } from './steps.ts';

test.each<[unknown, string]>([
  [[], 'There are no steps.'],
  [{ say: 'Hello.' }, 'There are no steps.'],
  [[{ say: 'One.', pointAt: undefined }, { say: ' ' }], 'Step 2 has nothing to say.'],
  [[null], 'Step 1 has nothing to say.'],
  [[{ say: 'One.', point_at: 'Save' }], 'Step 1 has a wrong "point_at".'],
  [[{ say: 'One.', doneWhen: 'Saved' }], 'Step 1 has a wrong "doneWhen".'],
  [[{ say: 'One.', doneWhen: { visble: 'Saved' } }], 'Step 1 has a wrong "visble".'],
])('%j is refused, with the step and the field', (steps, problem) => {
  expect(() => checkSteps(steps as Step[])).toThrow(problem);
});

test('starting on a server says where to start instead', () => {
  expect(() => startWalkthroughs()).toThrow('not during server rendering');
});
