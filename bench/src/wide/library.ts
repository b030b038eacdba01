import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { scriptedSpeaker } from '@screen-companion/core/testing';
import { openCompanion, readImage } from '@screen-companion/node';
import type { Inputs, ScreenInput } from './inputs.ts';
import { coldAndWarm, type Timing } from './timing.ts';

async function timeTurn(home: string, input: string, shown: ScreenInput[]): Promise<Timing> {
  const pictures = await Promise.all(shown.map(({ file }) => readImage(file)));
  const captures = pictures.map((pixels, index) => ({
    pixels,
    screen: { index, x: index * 1920, y: 0, width: 1920, height: 1080, scale: pixels.width / 1920 },
  }));
  const { companion, close } = await openCompanion({
    home,
    engine: 'on-device',
    speech: scriptedSpeaker(),
    ports: { screens: { capture: async () => captures } },
  });
  companion.start({ consent: true });
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const times = await coldAndWarm(() => companion.ask(`Where is ${shown[0]?.label}?`));
  delay.disable();
  await close();
  return {
    interface: 'import',
    what: 'companion.ask',
    input,
    ...times,
    stall_ms: Math.round(delay.max / 1e6),
  };
}

/** A turn in this process, with its speech synthesised. The 4K picture is a screen at scale 2 here. */
export async function* libraryTimings({ folder, screens }: Inputs): AsyncGenerator<Timing> {
  for (const screen of screens) yield timeTurn(join(folder, 'empty'), screen.name, [screen]);
  yield timeTurn(join(folder, 'empty'), 'two monitors', screens.slice(0, 2));
}
