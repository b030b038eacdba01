import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDesktop } from '@screen-companion/e2e/desktop';
import { messageOf } from '@screen-companion/errors';
import { imageCodec } from '@screen-companion/on-device';
import { createScreens } from '@screen-companion/system';
import { type Capture, createChangeWatch } from '@screen-companion/vision';
import { pageHtml } from './pages.ts';
import { rounded } from './row.ts';

const TICKS = 60;
/** Lets the page load and paint, so that the screen is still. */
const LOAD_MS = 3000;
/** The width at which frames are sent. */
const SENT_WIDTH = 1280;
/** Linux counts CPU time in hundredths of a second. */
const MS_PER_JIFFY = 10;

/** The CPU time so far of this process, its own children and the X server's process group. */
function cpuMs(xorgGroup: string | undefined): number {
  let jiffies = 0;
  for (const pid of readdirSync('/proc').filter(Number)) {
    try {
      const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
        .replace(/^.*\) /s, '')
        .split(' ');
      const [, parent, group] = fields;
      // The desktop's apps are our children too, but each leads a group of its own.
      const isHelper = Number(parent) === process.pid && group !== pid;
      if (isHelper || group === xorgGroup || Number(pid) === process.pid)
        jiffies += Number(fields[11]) + Number(fields[12]);
    } catch {
      // It ended after it was listed.
    }
  }
  return jiffies * MS_PER_JIFFY;
}

async function encode({ pixels }: Capture): Promise<void> {
  if (!pixels) return;
  const size = { width: SENT_WIDTH, height: Math.round((pixels.height * SENT_WIDTH) / pixels.width) };
  await imageCodec.encode(pixels, { mediaType: 'image/jpeg', size });
}

/** CPU for one tick on a still 1080p virtual desktop: our capture and look, beside the same capture and an encode. */
export async function stillScreenCpu(seed: number): Promise<Record<string, number | string>> {
  const desktop = await startDesktop().catch(messageOf);
  if (typeof desktop === 'string')
    return { still_cpu: `not measured, as the virtual desktop did not start: ${desktop}` };
  const ownEnv = process.env;
  process.env = desktop.env;
  const screens = createScreens({ scope: () => 'front_screen' });
  try {
    const html = `${pageHtml({ kind: 'sparse', seed })}<title>Still</title>`;
    await desktop.openPage({ html, title: 'Still', flags: ['--start-maximized'] });
    await sleep(LOAD_MS);
    const xorgGroup = readFileSync(join(desktop.folder, 'pids'), 'utf8').match(/^(\d+) xorg$/m)?.[1];
    const costOf = async (use: (capture: Capture) => unknown) => {
      let startMs = 0;
      // The first ten ticks warm up.
      for (let tick = -10; tick < TICKS; tick++) {
        if (tick === 0) startMs = cpuMs(xorgGroup);
        for (const capture of await screens.capture({ pixels: true, signal: AbortSignal.timeout(30_000) }))
          await use(capture);
      }
      return (cpuMs(xorgGroup) - startMs) / TICKS;
    };
    const ours = await costOf(createChangeWatch().look);
    const peer = await costOf(encode);
    return {
      still_cpu_ms: rounded(ours),
      still_cpu_encoding_ms: rounded(peer),
      still_cpu_ratio: rounded(ours / peer),
    };
  } finally {
    process.env = ownEnv;
    await screens.close();
    await desktop.close();
  }
}
