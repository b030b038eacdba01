import type { Step } from '@screen-companion/config';
import { expect, test } from 'vitest';
import { loadProgress, resumed, saveProgress } from './progress.ts';

function shelfHolding(text: string | null = null) {
  const shelf = {
    getItem: () => text,
    setItem(_key: string, value: string) {
      text = value;
    },
    removeItem() {
      text = null;
    },
  };
  return () => shelf;
}

const progress = { steps: [{ say: 'One.' }, { say: 'Two.' }], index: 1, acted: false, muted: true };

test('progress is stored with its version, and comes back as it was', () => {
  const shelf = shelfHolding();
  saveProgress(progress, shelf);
  expect(JSON.parse(shelf().getItem() ?? '').version).toBe(1);
  expect(loadProgress(shelf)).toEqual(progress);
  saveProgress(undefined, shelf);
  expect(loadProgress(shelf)).toBeUndefined();
});

test.each([
  '{"version":1,',
  'null',
  JSON.stringify({ ...progress, version: 2 }),
  JSON.stringify({ ...progress, version: 1, index: 2 }),
  JSON.stringify({ ...progress, version: 1, steps: [1, 2] }),
])('a damaged or foreign record resumes nothing: %s', (text) => {
  expect(loadProgress(shelfHolding(text))).toBeUndefined();
});

test('blocked storage stops nothing', () => {
  const blocked = () => {
    throw new Error('denied');
  };
  saveProgress(progress, blocked);
  expect(loadProgress(blocked)).toBeUndefined();
});

test.each<[string, Step['doneWhen'], boolean, number, Step['doneWhen']]>([
  ['ends a step that waits for nothing', undefined, true, 1, undefined],
  ['ends nothing when it was somewhere else', undefined, false, 0, undefined],
  ['ends a step whose text is gone', { gone: 'Draft' }, true, 1, { gone: 'Draft' }],
  ['keeps a step whose text is still there', { gone: 'Shown' }, true, 0, { gone: 'Shown' }],
  [
    'leaves the rest of a condition to be judged',
    { gone: 'Draft', title: 'Sent' },
    true,
    0,
    { title: 'Sent' },
  ],
])('the click that left a page %s', (_name, doneWhen, acted, index, left) => {
  const next = resumed(
    { ...progress, steps: [{ say: 'Go.', doneWhen }], index: 0, acted },
    (text) => text === 'Shown',
  );
  expect(next).toEqual({ steps: [{ say: 'Go.', doneWhen: left }], index });
});
