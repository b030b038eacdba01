import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeImage, openCompanion } from '@screen-companion/node';
import { centerOf, contains } from '@screen-companion/pointing';
import { HEX, madeUpStrings } from '@screen-companion/privacy/testing';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from './support/browser.ts';

const drawn = madeUpStrings();

/** Each character of it is an element, so that its place is known. */
const marked = (kind: 'secret' | 'plain', text: string) =>
  [...text].map((character) => `<span class="${kind}">${character}</span>`).join('');

const pane = (paper: string, ink: string) => `
  <div style="background:${paper};color:${ink};font:12px/2 monospace;padding:20px">
    <div>Token ${marked('secret', `ghp_${drawn(36)}`)} <button>${marked('plain', 'Copy')}</button></div>
    <div>STRIPE_SECRET=${marked('secret', drawn(24))}</div>
    <div>DATABASE_URL=postgres://ann:${marked('secret', drawn(14))}@db.internal/shop</div>
    <div style="width:300px;line-height:1.3;word-break:break-all">API_KEY=${marked('secret', drawn(60))}</div>
    <div>commit ${marked('plain', drawn(40, HEX))}</div>
    <div>request ${marked('plain', [8, 4, 4, 4, 12].map((length) => drawn(length, HEX)).join('-'))}</div>
  </div>`;

test('a 12 px token is covered, light or dark, wrapped or in a URL, and a button, a hash and a UUID stay', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 640, height: 420 } });
  await page.setContent(`<body style="margin:0">${pane('#fff', '#222')}${pane('#1e1f22', '#dbdee1')}`);
  const home = await mkdtemp(join(tmpdir(), 'small-secrets-'));
  onTestFinished(() => rm(home, { recursive: true }));
  const { companion, close } = await openCompanion({
    home,
    env: {},
    engine: 'on-device',
    speech: 'none',
    image: await decodeImage(await page.screenshot(), 'the page'),
  });
  onTestFinished(close);
  companion.start({ consent: true });
  const masks = (await companion.look()).frames.flatMap((frame) => frame.masks);

  async function coverOf(kind: string): Promise<Set<boolean>> {
    const boxes = await page.$$eval(`.${kind}`, (all) =>
      all.map((one) => one.getBoundingClientRect().toJSON()),
    );
    return new Set(boxes.map((place) => masks.some(({ box }) => contains(box, centerOf(place)))));
  }
  expect([...(await coverOf('secret'))]).toEqual([true]);
  expect([...(await coverOf('plain'))]).toEqual([false]);
});
