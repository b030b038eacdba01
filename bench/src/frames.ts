import { parseArgs } from 'node:util';
import { launchChromium } from '@screen-companion/e2e/browser';
import { badInput } from '@screen-companion/errors';
import { createChangeWatch } from '@screen-companion/vision';
import sharp from 'sharp';
import { seeded } from './random.ts';
import { quantile, type Row, rounded } from './row.ts';
import { SCRIPTED_PAGE, scriptUse } from './scripted-use.ts';
import { stillScreenCpu } from './still-screen.ts';

const DURATION_MS = 600_000;
const CADENCE_MS = 1000;
/** As the companion does while the screen is changing. */
const RELOOK_MS = 250;
const SCREEN = { index: 0, x: 0, y: 0, width: 1280, height: 720, scale: 1 };

/** Frames sent in ten minutes of scripted use of Chromium, on a virtual clock that steps the page between looks. */
export async function framesRow(seed: number): Promise<Row> {
  const random = seeded(seed);
  const script = scriptUse(random, DURATION_MS);
  const watch = createChangeWatch();
  const sentAtMs: number[] = [];
  let looks = 0;
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: SCREEN.width, height: SCREEN.height } });
    await page.setContent(SCRIPTED_PAGE);
    const devTools = await page.context().newCDPSession(page);
    for (let nowMs = 0; nowMs < DURATION_MS; looks++) {
      await script.advance(page, nowMs);
      const shot = await devTools.send('Page.captureScreenshot', { optimizeForSpeed: true });
      const data = await sharp(Buffer.from(shot.data, 'base64')).ensureAlpha().raw().toBuffer();
      const pixels = { data, width: SCREEN.width, height: SCREEN.height };
      const verdict = watch.look({ screen: SCREEN, pixels, mouse: script.mouse });
      if (verdict === 'changed') sentAtMs.push(nowMs);
      // A real look comes late by the time that its capture took.
      nowMs += (verdict === 'changing' ? RELOOK_MS : CADENCE_MS) + random.int(5, 40);
    }
  } finally {
    await browser.close();
  }

  const delaysMs = script.changes.flatMap(({ endMs }, index) => {
    const nextMs = script.changes[index + 1]?.startMs ?? DURATION_MS;
    const sent = sentAtMs.find((atMs) => atMs >= endMs && atMs < nextMs);
    return sent === undefined ? [] : [sent - endMs];
  });
  // The page as it first shows is a change too.
  const changes = script.changes.length + 1;
  return {
    name: 'frames-sent',
    unit: 'frames',
    ours: sentAtMs.length,
    peer: changes,
    ratio: rounded(sentAtMs.length / changes),
    ours_p95: sentAtMs.length,
    peer_p95: changes,
    missed: script.changes.length - delaysMs.length,
    fixed_1_fps: DURATION_MS / 1000,
    looks,
    noticed_after_ms: rounded(quantile(delaysMs, 0.5)),
    noticed_after_ms_p95: rounded(quantile(delaysMs, 0.95)),
    ...(await stillScreenCpu(seed)),
    clock: 'virtual',
    seed,
  };
}

/** `frames [--seed N] [--json]`. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { seed: { type: 'string' }, json: { type: 'boolean' } } });
  const seed = Number(values.seed ?? Date.now() % 1e6);
  if (!Number.isInteger(seed))
    throw badInput('bad_seed', `"${values.seed}" is not a seed.`, 'Give a whole number.');
  const row = await framesRow(seed);
  if (values.json) console.log(JSON.stringify(row));
  else console.table(row);
}
