import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import { PATIENCE, type Run } from './app.ts';
import { findChromium, OFFLINE_FLAGS } from './browser.ts';
import type { Desktop } from './desktop.ts';

/** Puts a Chromium on the desktop's path that the app will open its windows in, and that a test can drive. */
export async function installBrowser(desktop: Desktop, flags: string[] = []) {
  const [bin, profile] = [join(desktop.folder, 'bin'), join(desktop.folder, 'profile')];
  const own = [
    '--no-sandbox',
    '--test-type',
    '--password-store=basic',
    '--remote-debugging-port=0',
    `--user-data-dir=${profile}`,
  ];
  const command = [findChromium(), ...OFFLINE_FLAGS, ...own, ...flags].map((word) => `'${word}'`).join(' ');
  await mkdir(bin);
  await writeFile(join(bin, 'google-chrome'), `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });
  desktop.env.PATH = `${bin}${delimiter}${desktop.env.PATH}`;

  async function findPanel(): Promise<Page | undefined> {
    const [port] = (await readFile(join(profile, 'DevToolsActivePort'), 'utf8')).split('\n');
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    const page = browser
      .contexts()[0]
      ?.pages()
      .find((each) => each.url().endsWith('/panel.html'));
    if (!page) await browser.close();
    return page;
  }

  return {
    /** Waits for the panel's window. */
    async panel(): Promise<Page> {
      for (
        const deadline = Date.now() + PATIENCE.timeout;
        Date.now() < deadline;
        await sleep(PATIENCE.interval)
      ) {
        const page = await findPanel().catch(() => undefined);
        page?.setDefaultTimeout(PATIENCE.timeout);
        if (page) return page;
      }
      throw new Error('The panel did not open.');
    },
  };
}

/** Clicks where the pointer is at each of so many steps, as a newcomer would. */
export async function followPointer(desktop: Desktop, app: Run, steps: number): Promise<void> {
  for (let index = 0; index < steps; index++) {
    await app.next('step', { index, status: 'started' });
    const { target } = await app.next('point');
    await app.next('turn_ended');
    await desktop.click({ x: target.absolute_x, y: target.absolute_y });
  }
  await app.next('step', { index: steps - 1, status: 'done' });
}
