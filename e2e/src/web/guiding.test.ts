import type { Step } from '@screen-companion/web';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../support/browser.ts';
import { expectPointerAt, PATIENTLY, serve, visit } from './site.ts';

const browser = await launchChromium({ ignoreDefaultArgs: ['--disable-back-forward-cache'] });
afterAll(() => browser.close());

async function play(pages: Record<string, string>, steps: Step[], options?: BrowserContextOptions) {
  const page = await visit(
    browser,
    await serve({ '/start.js': 'globalThis.player = kit.startWalkthroughs()', ...pages }),
    options,
  );
  await page.evaluate((steps) => void player.guide(steps), steps);
  return page;
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const atStep = (page: Page, step: number) => page.getByText(`Step ${step} of`).waitFor();
const stored = (page: Page) => page.evaluate(() => sessionStorage.getItem('screen-companion:walkthrough'));

test('the pointer follows the page, an inner scroller, a frame and a resize, and takes no click', async () => {
  const page = await play(
    {
      '/': `<div id="box" style="margin:200px auto 2000px;width:50%;height:200px;overflow:auto">
              <button id="go" style="margin:90px 30px 600px">Launch</button></div>
            <iframe src="/frame" style="position:fixed;left:20px;top:20px"></iframe>`,
      '/frame': '<button style="margin:70px 40px 600px">Framed</button>',
    },
    [
      { say: 'Press it.', pointAt: 'Launch' },
      { say: 'And this.', pointAt: 'Framed' },
    ],
  );
  await expectPointerAt(page, '#go');
  // Sooner than the walkthrough looks again.
  const moved = await page.evaluate(async () => {
    const top = () =>
      document
        .querySelector('screen-companion')
        ?.shadowRoot?.querySelector('[class*=highlight]')
        ?.getBoundingClientRect().y ?? 0;
    const before = top();
    document.querySelector('#box')?.scrollBy(0, 30);
    scrollBy(0, 50);
    await new Promise(requestAnimationFrame);
    return top() - before;
  });
  expect(moved).toBe(-80);
  await page.setViewportSize({ width: 800, height: 600 });
  await expectPointerAt(page, '#go');
  const takesClicks = await page.locator('screen-companion canvas').evaluateAll((all) =>
    all.some((one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      return (one.getRootNode() as ShadowRoot).elementFromPoint(x + width / 2, y + height / 2) === one;
    }),
  );
  expect(takesClicks).toBe(false);

  await page.evaluate('box.scrollTop = 400');
  await page.locator('canvas.pointer').waitFor({ state: 'detached' });
  await page.getByRole('log').getByText('Scroll up to find Launch.').waitFor({ state: 'attached' });
  await page.evaluate('box.scrollTop = 0');
  await expectPointerAt(page, '#go');
  await page.evaluate('go.replaceWith(go.cloneNode(true))');
  await expectPointerAt(page, '#go');

  await press(page, 'Next');
  await page.evaluate('frames[0].scrollBy(0, 20)');
  await expectPointerAt(page, 'button', 'iframe');
});

test('with reduced motion the pointer appears at its target', async () => {
  const page = await play(
    { '/': '<button style="margin:99px">Launch</button>' },
    [{ say: 'Wait.' }, { say: 'Press it.', pointAt: 'Launch' }],
    { reducedMotion: 'reduce' },
  );
  await atStep(page, 1);
  const places = await page.evaluate(async () => {
    const seen: string[] = [];
    player.step('next');
    while (seen.length < 20) {
      await new Promise(requestAnimationFrame);
      const pointer = document
        .querySelector('screen-companion')
        ?.shadowRoot?.querySelector<HTMLElement>('.pointer');
      if (pointer) seen.push(pointer.style.cssText);
    }
    return new Set(seen).size;
  });
  expect(places).toBe(1);
});

test('the user can go next, back and leave, even inside a modal dialog that is then removed', async () => {
  const page = await play(
    {
      '/': '<dialog id="box" style="overflow:hidden;transform:scale(.9)"><button id="ok">Accept</button></dialog>',
    },
    [{ say: 'Read <b>this</b>.' }, { say: 'Accept it.', pointAt: 'Accept' }, { say: 'Rest.' }],
  );
  await page.getByRole('log').getByText('Read <b>this</b>.').waitFor({ state: 'attached' });
  await page.evaluate('box.showModal()');
  await press(page, 'Next');
  await expectPointerAt(page, '#ok');
  await page.evaluate('box.remove()');
  await press(page, 'Back');
  await atStep(page, 1);
  await press(page, 'Leave the walkthrough');
  await page.getByText('Step 1 of').waitFor({ state: 'hidden' });
  expect(await stored(page)).toBeNull();
  await page.evaluate(() => player.close());
  expect(await page.locator('screen-companion').count()).toBe(0);
});

test('a walkthrough survives a reload, the click that navigates, a form and the back button', async () => {
  const page = await play(
    {
      '/': '<p style="margin:60px"><a href="/two">Billing</a></p>',
      '/two':
        '<h1>Draft invoice</h1><form action="/three" style="margin:60px"><button id="send">Send</button></form>',
      '/three': '<p style="margin:60px"><a href="/four">Receipts</a></p>',
      '/four': '<h1>All receipts</h1>',
    },
    [
      { say: 'Open it.', pointAt: 'Billing' },
      { say: 'Send it.', pointAt: 'Send', doneWhen: { gone: 'Draft invoice' } },
      { say: 'Check it.', pointAt: 'Receipts', doneWhen: { visible: 'All receipts' } },
      { say: 'Rest.' },
    ],
  );
  await atStep(page, 1);
  await page.reload();
  await atStep(page, 1);
  expect(await page.evaluate(() => player.resumed)).toBe(true);
  await expectPointerAt(page, 'a');
  await page.click('a');
  await expectPointerAt(page, '#send');
  await page.press('#send', 'Enter');
  await atStep(page, 3);
  await page.click('a');
  await atStep(page, 4);
  await page.evaluate(() => history.back());
  await expect.poll(() => page.evaluate('location.pathname').catch(String), PATIENTLY).toBe('/three');
  const card = () =>
    page.evaluate(
      () => document.querySelector('screen-companion')?.shadowRoot?.querySelector('small')?.textContent,
    );
  await expect.poll(card, PATIENTLY).toBe('Step 4 of 4');
  await page.evaluate(() => player.step('next'));
  expect(await stored(page)).toBeNull();
});

test('steps are spoken by a local voice and never by one on a server', async () => {
  const page = await visit(browser, await serve({ '/': '<p>Hello</p>' }));
  const spoken = await page.evaluate(async () => {
    const said: string[] = [];
    const voices = [
      { name: 'Cloud', lang: 'en-US', localService: false, default: true },
      { name: 'Local', lang: 'en-GB', localService: true },
    ];
    Object.assign(globalThis, { SpeechSynthesisUtterance: String });
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak(utterance: SpeechSynthesisUtterance) {
        said.push(`${utterance.voice?.name}: ${String(utterance).trim()}`);
        setTimeout(() => utterance.onend?.(new Event('end') as SpeechSynthesisEvent));
      },
    });
    const guide = kit.startCompanion();
    await guide.say('Open the settings.');
    voices.pop();
    await guide.say('This one is only shown.');
    return said;
  });
  expect(spoken).toEqual(['Local: Open the settings.']);
  await page.locator('canvas.caption').waitFor();
  expect(await page.getByRole('log').textContent()).toBe('This one is only shown.');
});
