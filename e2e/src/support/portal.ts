import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CLI } from './app.ts';
import type { Desktop } from './desktop.ts';
import { painted, type Tab } from './tab.ts';

/** Shows the practice portal that ships with the program, from its first page. */
export async function showPortal(desktop: Desktop, { page }: Tab): Promise<void> {
  await page.goto(pathToFileURL(join(CLI, '../../assets/desktop/portal.html')).href);
  await desktop.focus('Practice portal');
  await page.bringToFront();
  await painted(page);
}
