import { cascadeEngine, type View } from '@screen-companion/core';
import { scriptedModel, startedRig, testMode } from '@screen-companion/core/testing';
import type { Area } from '../area.ts';
import { expectEqual } from '../expect.ts';

const CADENCE_MS = 1000;

/** The selections that an engine is shown while the screen is watched. */
export const selection: Area<{ looks: (string | null)[] }, string[]> = {
  async check({ looks }, expected) {
    const shown: View[] = [];
    const engine = {
      ...cascadeEngine({ model: scriptedModel() }),
      observe: async (view: View) => shown.push(view) > 0,
    };
    const { companion, clock, screens } = startedRig({ engine, page: { lines: ['Limits'] } });
    const { capture } = screens;
    screens.capture = (request) => {
      screens.selected = looks[screens.captureCount] ?? undefined;
      return capture(request);
    };
    const mode = testMode('watching', { vision_mode: 'push', vision_cadence_ms: CADENCE_MS });
    await companion.activate(mode, { watch: true, quiet: true });
    while (companion.status().active && screens.captureCount <= looks.length) await clock.advance(CADENCE_MS);
    await companion.close();
    expectEqual(
      shown.flatMap((view) => view.selection ?? []),
      expected,
    );
  },
};
