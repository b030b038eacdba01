// Shows the pointer on the real primary screen and looks for it in a capture. It runs on any system, after a build.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { BRAND_COLOR, createOverlay } from '@screen-companion/overlay';
import { centerOf, grow, type Point, targetAt } from '@screen-companion/pointing';
import { listScreens } from '@screen-companion/system';
import { Monitor } from 'node-screenshots';

const DEADLINE_MS = 20_000;
/** macOS captures in the display's own colour space. */
const COLOR_TOLERANCE = 40;
/** From the tip: inside the pointer, in its shadow, and a clear corner of its window. */
const BODY = { x: 7, y: 14 };
const SHADOW = { x: 13, y: 26 };
const CLEAR = { x: 26, y: 0 };

const [screen] = await listScreens();
const monitor = Monitor.all().find((each) => each.isPrimary()) ?? Monitor.all()[0];
assert(screen && monitor, 'There is no screen.');
const control = grow({ ...centerOf(screen), width: 0, height: 0 }, 80, 50);
const target = targetAt('Save', screen, control, 'ocr');
const { scale } = screen;

/** Captures the screen, and gives the colour at an offset from the target. */
async function capture(): Promise<(offset: Point) => number[]> {
  assert(monitor);
  const image = await monitor.captureImage();
  const data = await image.toRaw();
  return ({ x, y }) => {
    const at = (Math.floor((target.y + y) * scale) * image.width + Math.floor((target.x + x) * scale)) * 4;
    return [...data.subarray(at, at + 3)];
  };
}

async function check(claim: string, holds: () => Promise<boolean> | boolean): Promise<void> {
  const deadlineMs = Date.now() + DEADLINE_MS;
  while (!(await holds())) {
    assert(Date.now() < deadlineMs, `Not so: ${claim}`);
    await sleep(100);
  }
  console.log(`ok: ${claim}`);
}

const isBrand = (color: number[]) =>
  Buffer.from(BRAND_COLOR.slice(1), 'hex').every(
    (value, at) => Math.abs(value - (color[at] ?? 0)) < COLOR_TOLERANCE,
  );

// On X11, overlay.test.ts checks focus and clicks.
const backdrop =
  process.platform === 'win32'
    ? (await import('../wine/backdrop.ts')).openBackdrop({ x: target.x * scale, y: target.y * scale })
    : undefined;
const overlay = createOverlay({ screens: listScreens, onProblem: assert.ifError });
try {
  await overlay.prepare();
  if (backdrop)
    await check('a white window is up', async () => Math.min(...(await capture())(CLEAR)) === 255);
  const focusBefore = backdrop?.foreground();
  const before = await capture();

  overlay.show({ type: 'point', turnId: 1, index: 0, target });
  overlay.show({ type: 'caption', turnId: 1, text: 'Click Save.', durationMs: 300 });
  await check('the tip is on the target, inside a highlight', async () => {
    const colorAt = await capture();
    return [{ x: 0, y: 0 }, BODY, { x: -85, y: 0 }].every((offset) => isBrand(colorAt(offset)));
  });
  await check(
    'the clear parts show what is behind',
    async () => `${(await capture())(CLEAR)}` === `${before(CLEAR)}`,
  );
  if (backdrop) {
    await check('the shadow is blended', async () =>
      (await capture())(SHADOW).every((value) => value > 150 && value < 252),
    );
    await check('the focus has stayed', () => backdrop.foreground() === focusBefore);
    backdrop.click({ x: (target.x + BODY.x) * scale, y: (target.y + BODY.y) * scale });
    await check('a click passes through', backdrop.wasClicked);
  }

  overlay.show({ type: 'point_cleared', turnId: null });
  await check('the pointer is withdrawn', async () => !isBrand((await capture())(BODY)));
} finally {
  backdrop?.close();
  await overlay.close();
}
