import { type Cues, createStage, FONT_FAMILY, type StageOptions } from '@screen-companion/drawing';
import type { Box, Screen } from '@screen-companion/pointing';
import type { OpenBackend } from './backends/backend.ts';
import { loadSkia } from './canvas.ts';
import { nowMs } from './clock.ts';
import { fromSystem } from './coordinates.ts';
import { serially } from './serially.ts';
import { createSpriteWindows } from './sprite-windows.ts';

/** Far inside the five seconds after which a system calls a window hung. */
const PUMP_MS = 250;

/** Shows cues on the screens, and resolves after their first frame. Later frames follow by themselves. */
export type Present = (cues: Cues, screens: readonly Screen[]) => Promise<void>;

/**
 * Runs a stage in native windows. Nothing is painted outside the areas last given to `claim`, and a new claim
 * is awaited before painting, so whoever captures the screen always knows where our pixels may be.
 */
export async function openPresenter(
  openBackend: OpenBackend,
  options: StageOptions,
  claim: (areas: Box[]) => Promise<void>,
): Promise<Present> {
  let raise = () => {};
  const [backend, skia] = await Promise.all([openBackend(() => raise()), loadSkia()]);
  const windows = createSpriteWindows(backend, skia);
  raise = windows.raise;
  const stage = createStage(options);
  const pen = skia.createCanvas(1, 1).getContext('2d');
  // Readies the font now, rather than while the first listening mark waits.
  pen.font = `13px "${FONT_FAMILY}"`;
  pen.fillText('Listening', 0, 0);
  let screens: readonly Screen[] = [];
  let claimed: Box[] = [];
  let timer: NodeJS.Timeout | undefined;

  const drawFrame = serially(async () => {
    clearTimeout(timer);
    const onSystem = await backend.mouse();
    const mouse = onSystem && fromSystem(onSystem, { screens, units: backend.units });
    const { sprites, nextFrameMs } = stage.frame({ nowMs: nowMs(), screens, mouse, pen });
    const areas = sprites.flatMap(({ covers, box }) => covers ?? box);
    const moved = JSON.stringify(areas) !== JSON.stringify(claimed);
    if (moved) await claim([...claimed, ...areas]);
    windows.show(sprites, screens);
    // A new target may be in a menu that has opened above us.
    if (moved) windows.raise();
    backend.pump?.();
    await backend.flush();
    if (moved) await claim(areas);
    claimed = areas;
    const pumpMs = backend.pump && sprites.length ? PUMP_MS : Number.POSITIVE_INFINITY;
    const waitMs = Math.min(pumpMs, (nextFrameMs ?? Number.POSITIVE_INFINITY) - nowMs());
    if (Number.isFinite(waitMs)) timer = setTimeout(drawFrame, Math.max(Math.ceil(waitMs), 1));
  });

  return async (cues, nowOn) => {
    screens = nowOn;
    stage.cues = cues;
    await drawFrame();
  };
}
