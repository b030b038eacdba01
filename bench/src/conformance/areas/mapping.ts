import { ok } from 'node:assert/strict';
import { startedRig } from '@screen-companion/core/testing';
import { mapPoint, type Size } from '@screen-companion/pointing';
import type { Area, Fields } from '../area.ts';
import { expectEqual, expectFields } from '../expect.ts';

interface Input {
  x: number;
  y: number;
  screen_index: number;
  screens: string;
  image?: Size;
}

/** The companion shows a point on an unknown screen only if its label is found. */
async function expectLabelToDecide(): Promise<void> {
  const replies = ['[POINT:40,27:Export:screen7]', '[POINT:40,27:Gardening:screen7]'];
  const { companion } = startedRig({ page: { lines: ['Export'] }, replies });
  const shown = async () => (await companion.ask('Where is it?')).targets.map(({ label }) => label);
  expectEqual([await shown(), await shown()], [['Export'], []], 'shown');
  await companion.close();
}

/** A point placed on the desktop. */
export const mapping: Area<Input, Fields> = {
  check(input, expected, { fixtures }) {
    const screens = fixtures.screens[input.screens];
    ok(screens, `There are no screens called ${input.screens}.`);
    const point = { x: input.x, y: input.y, screenIndex: input.screen_index, extent: input.image };
    const { x, y, clamped, unknownScreen } = mapPoint(point, screens);
    // Upstream repeats the point that it was given beside the result. We return only the result.
    expectFields(
      { ...input, absolute_x: x, absolute_y: y, clamped, unknown_screen: unknownScreen },
      { clamped: false, unknown_screen: screens.length === 0, ...expected },
    );
  },
  ours: {
    'clamped-at-top-left': (upstream) => ({ ...upstream, clamped: true }),
    'clamped-at-far-edge': (upstream) => ({ ...upstream, absolute_x: 1599, clamped: true }),
    'unknown-screen': (upstream) => expectLabelToDecide().then(() => ({ ...upstream, unknown_screen: true })),
    'unknown-screen-unordered': () => ({ absolute_x: 740, absolute_y: 415, unknown_screen: true }),
  },
};
