// Takes the manual's pictures of the panel from the built app, on the virtual desktop: tsx e2e/src/panel-images.ts
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { PRACTICE_WALKTHROUGH } from '@screen-companion/desktop/practice';
import sharp from 'sharp';
import { install } from './support/app.ts';
import { startDesktop } from './support/desktop.ts';
import { followPointer, installBrowser } from './support/panel.ts';

const [SIZE, SCALE, GAP] = [{ width: 420, height: 728 }, 2, 28];
/** For the masked picture to reach the page. */
const SETTLE_MS = 2500;

const desktop = await startDesktop();
try {
  const browser = await installBrowser(desktop, ['--hide-scrollbars']);
  const app = (await install(desktop)).run('desktop', '--yes', '--json');
  await app.next('ready');
  const page = await browser.panel();
  const devTools = await page.context().newCDPSession(page);
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const [width, height, gap] = [SIZE.width * SCALE, SIZE.height * SCALE, GAP * SCALE];
  const rounded = (paint: string) =>
    Buffer.from(
      `<svg width="${width}" height="${height}"><rect x="1" y="1" width="${width - 2}" height="${height - 2}" rx="32" ${paint}/></svg>`,
    );

  async function picture(colorScheme: 'light' | 'dark'): Promise<Buffer> {
    await page.emulateMedia({ colorScheme });
    await devTools.send('Emulation.setDeviceMetricsOverride', {
      ...SIZE,
      deviceScaleFactor: SCALE,
      mobile: false,
    });
    await page.mouse.click(1, 1);
    await sleep(SETTLE_MS);
    const { data } = await devTools.send('Page.captureScreenshot');
    return sharp(Buffer.from(data, 'base64'))
      .composite([
        { input: rounded(''), blend: 'dest-in' },
        { input: rounded('fill="none" stroke="#8888a066" stroke-width="2"') },
      ])
      .toBuffer();
  }

  async function ask(question: string): Promise<void> {
    await page.getByLabel('Your question').fill(question);
    await click('Send');
    await app.next('turn_ended');
  }

  await click('Start the practice');
  await followPointer(desktop, app, PRACTICE_WALKTHROUGH.length);
  await app.next('turn_ended');
  await click('Pause');
  await click('Resume');
  for (const control of ['Usage page', 'Copy button']) await ask(`Where is the ${control}?`);
  await app.next('state', { state: 'idle' });
  const pictures = [await picture('light')];
  await click('Seen');
  pictures.push(await picture('dark'));

  await sharp({ create: { width: 2 * width + gap, height, channels: 4, background: '#0000' } })
    .composite(pictures.map((input, index) => ({ input, left: index * (width + gap), top: 0 })))
    .png({ palette: true, dither: 0 })
    .toFile(fileURLToPath(new URL('../../docs/images/panel.png', import.meta.url)));
} finally {
  await desktop.close();
}
