import type { Box } from '@screen-companion/pointing';
import type { Page } from 'playwright-core';
import { launchChromium } from './browser.ts';
import type { Desktop } from './desktop.ts';

/** A Chromium window on the virtual desktop, whose page a test can read and change. */
export interface Tab {
  page: Page;
  /** Shows this page, and resolves once it is painted. Each click on it adds the element's text to `clicks`. */
  show(html: string): Promise<void>;
  clicks: string[];
  close(): Promise<void>;
}

/** Resolves once what the page holds now has been drawn. */
export function painted(page: Page): Promise<unknown> {
  return page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
}

/** Opens a focused window at `box`, in desktop units. Without `tree`, Chromium tells nothing of the page to accessibility. */
export async function openTab(
  desktop: Desktop,
  { box = { x: 200, y: 100, width: 1200, height: 800 }, tree = false }: { box?: Box; tree?: boolean } = {},
): Promise<Tab> {
  const browser = await launchChromium({
    headless: false,
    // Chromium builds its tree as soon as it is asked for one, unless it is told not to.
    env: { ...desktop.env, ...(!tree && { ACCESSIBILITY_ENABLED: '0' }) },
    args: ['--test-type', `--window-position=${box.x},${box.y}`, `--window-size=${box.width},${box.height}`],
  });
  const page = await browser.newPage({ viewport: null });
  const clicks: string[] = [];
  await page.exposeFunction('reportClick', (text: string) => clicks.push(text));
  return {
    page,
    clicks,
    async show(html) {
      clicks.length = 0;
      await page.setContent(
        `${html}<script>onclick = (event) => reportClick(event.target.textContent)</script>`,
      );
      await desktop.focus(await page.title());
      // A new window's focus is in its address bar.
      await page.bringToFront();
      await painted(page);
    },
    close: () => browser.close(),
  };
}
