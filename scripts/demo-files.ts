// Renders the frames and the spoken question of `screen-companion demo`. Needs Chromium, flite and a built portal.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { PRACTICE_WALKTHROUGH } from '../apps/desktop/src/practice/index.ts';
import { launchChromium } from '../e2e/src/support/browser.ts';

const QUESTION = 'Where is the Reset Token button?';

const demoFile = (name: string) => fileURLToPath(new URL(`../apps/cli/demo/${name}`, import.meta.url));

const browser = await launchChromium({ args: ['--disable-lcd-text'] });
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(new URL('../apps/desktop/assets/desktop/portal.html', import.meta.url).href);
  await page.screenshot({ path: demoFile('step-0.png') });
  for (const [index, { pointAt }] of PRACTICE_WALKTHROUGH.entries()) {
    await page.getByRole('button', { name: pointAt, exact: true }).click();
    await page.mouse.move(0, 0);
    await page.screenshot({ path: demoFile(`step-${index + 1}.png`) });
  }
} finally {
  await browser.close();
}
execFileSync('flite', ['-voice', 'slt', '-t', QUESTION, '-o', demoFile('question.wav')]);
