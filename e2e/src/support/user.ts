import { setTimeout as sleep } from 'node:timers/promises';
import type { Point } from '@screen-companion/pointing';
import { type EventOf, PATIENCE, type Run } from './app.ts';
import type { Desktop } from './desktop.ts';
import { brandPixels } from './senses.ts';

/** Waits until `check` holds. Unlike the test runner's own polling, it also works in a script. */
export async function until(what: string, check: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE.timeout;
  while (!(await check())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(PATIENCE.interval);
  }
}

/** Holds the hotkey, says the question once the app shows that it listens, and lets go. */
export async function askAloud(desktop: Desktop, app: Run, question: string): Promise<void> {
  app.catchUp();
  await desktop.hold();
  await app.next('level');
  await desktop.speak(question);
  await desktop.release();
}

/** Waits for the pointer's own pixels to rest on the place that it was last sent to, and gives its tip in pixels. */
export async function seePointer(desktop: Desktop, app: Run): Promise<Point> {
  let tip = { x: 0, y: 0 };
  await until('the pointer shows', async () => {
    const latest = app.events.findLast(({ type }) => type === 'point') as EventOf<'point'> | undefined;
    if (!latest) return false;
    tip = {
      x: Math.floor(latest.target.absolute_x * desktop.scale),
      y: Math.floor(latest.target.absolute_y * desktop.scale),
    };
    return brandPixels(await desktop.glance({ ...tip, width: 1, height: 1 })) === 1;
  });
  return tip;
}

/** Whether any program is recording from the microphone. */
export async function microphoneIsOpen(desktop: Desktop): Promise<boolean> {
  const id = /^(\d+)\tmic\t/m.exec(await desktop.run('pactl', 'list', 'short', 'sources'))?.[1];
  const listeners = await desktop.run('pactl', 'list', 'short', 'source-outputs');
  return listeners.split('\n').some((line) => line.split('\t')[1] === id);
}
