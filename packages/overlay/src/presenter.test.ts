import type { CompanionEvent } from '@screen-companion/core';
import { createStage, type StageEvent } from '@screen-companion/drawing';
import { type Box, contains, grow, type Point, targetAt } from '@screen-companion/pointing';
import { afterEach, beforeEach, expect, expectTypeOf, it, vi } from 'vitest';
import type { Backend, Picture } from './backends/backend.ts';
import { nowMs } from './clock.ts';
import { openPresenter } from './presenter.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A presenter on windows that only note any pixel shown outside the claim of that moment. */
async function open(scale: number, pump?: () => void) {
  const screen = { index: 0, x: 0, y: 0, width: 800, height: 600, scale };
  const seen = { windows: 0, frames: 0, claimed: [] as Box[], strays: [] as Point[] };
  const backend: Backend = {
    units: 'pixels',
    mouse: async () => ({ x: 20, y: 20 }),
    flush: async () => {},
    pump,
    openWindow() {
      let shown: Picture | undefined;
      seen.windows++;
      return {
        show(box, picture) {
          shown = picture ?? shown;
          seen.frames++;
          // A window lies on whole pixels.
          const areas = seen.claimed.map((area) => grow(area, 0.5 / scale));
          for (let at = 0; at < box.width * box.height; at++) {
            if (!shown?.data[at * 4 + 3]) continue;
            const point = {
              x: (box.x + (at % box.width) + 0.5) / scale,
              y: (box.y + Math.floor(at / box.width) + 0.5) / scale,
            };
            if (!areas.some((area) => contains(area, point))) seen.strays.push(point);
          }
        },
        raise() {},
        close: () => seen.windows--,
      };
    },
  };
  const present = await openPresenter(
    async () => backend,
    {},
    async (areas) => {
      seen.claimed = areas;
    },
  );
  const stage = createStage();
  async function show(event: StageEvent) {
    stage.show(event, nowMs());
    await present(stage.cues, [screen]);
    await vi.advanceTimersByTimeAsync(1000);
  }
  const pointAt = (place: Box | Point, index = 0) =>
    show({
      type: 'point',
      index,
      target: targetAt('', screen, place, 'width' in place ? 'ocr' : 'estimate'),
    });
  return { seen, show, pointAt };
}

it.each([1, 1.25, 2])('paints nothing that it has not claimed first, at scale %d', async (scale) => {
  const { seen, show, pointAt } = await open(scale);
  await pointAt({ x: 301, y: 203, width: 90, height: 21 });
  await show({ type: 'caption', text: 'Click Save.', durationMs: 200 });
  await pointAt({ x: 790, y: 590 }, 1);
  expect(seen.frames).toBeGreaterThan(40);
  expect(seen.strays).toEqual([]);
});

it('claims little of a control once the pointer has landed on it', async () => {
  const { seen, pointAt } = await open(1);
  await pointAt({ x: 300, y: 200, width: 100, height: 18 });
  const pixels = Array.from({ length: 1800 }, (_, at) => ({
    x: 300.5 + (at % 100),
    y: 200.5 + Math.floor(at / 100),
  }));
  expect(pixels.filter((pixel) => seen.claimed.some((area) => contains(area, pixel))).length).toBeLessThan(
    1800 * 0.15,
  );
});

it('has no timer while nothing moves', async () => {
  const { pointAt } = await open(1);
  await pointAt({ x: 300, y: 200 });
  expect(vi.getTimerCount()).toBe(0);
});

it('answers a system’s messages only while it has a window', async () => {
  const { seen, show, pointAt } = await open(1, () => {});
  await pointAt({ x: 300, y: 200 });
  expect(vi.getTimerCount()).toBe(1);
  await show({ type: 'point_cleared' });
  expect([vi.getTimerCount(), seen.windows, seen.claimed]).toEqual([0, 0, []]);
});

// `drawing` cannot import the companion's events, so the compiler compares them here.
expectTypeOf<Extract<CompanionEvent, { type: StageEvent['type'] }>>().toExtend<StageEvent>();
expectTypeOf<StageEvent['type']>().toExtend<CompanionEvent['type'] | 'notice'>();
