import { fileURLToPath } from 'node:url';
import { type GeminiServerOptions, startGeminiServer } from '@screen-companion/gemini/testing';
import { madeUpStrings } from '@screen-companion/privacy/testing';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { launchChromium } from '../support/browser.ts';
import { expectPointerAt, PATIENTLY, serve, visit } from './site.ts';

const QUESTION = fileURLToPath(new URL('../../../apps/cli/demo/question.wav', import.meta.url));
const browser = await launchChromium({
  args: [
    '--auto-accept-this-tab-capture',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-audio-capture=${QUESTION}`,
  ],
});
afterAll(() => browser.close());

// All that must not leave is magenta, and what must is green, so a leak of even a few pixels shows.
const STYLE =
  '<style>body{font:18px sans-serif}.secret{color:#f0f;font:bold 18px sans-serif}p{margin:12px}</style>';
const picture = (color: string) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="60" height="30"><path d="M0 0h60v30H0z" fill="${color}"/></svg>`)}`;
const PUBLIC_PICTURE = `<img data-companion-public src="${picture('#0c0')}">`;
const KEY = `gh${'p'}_${madeUpStrings(7)(36)}`;

async function colorsIn(bytes: Uint8Array | undefined) {
  const data = await sharp(bytes).removeAlpha().raw().toBuffer();
  const count = { magenta: 0, green: 0 };
  for (let at = 0; at < data.length; at += 3) {
    const [red = 0, green = 0, blue = 0] = data.subarray(at, at + 3);
    if (Math.min(red, blue) - green > 60) count.magenta++;
    if (green - Math.max(red, blue) > 60) count.green++;
  }
  return count;
}

async function open(
  body: string,
  {
    files,
    worklet = '/microphone.js',
    ...script
  }: GeminiServerOptions & { files?: Record<string, string>; worklet?: string } = {},
) {
  const gemini = await startGeminiServer(script);
  onTestFinished(() => gemini.close());
  const start = `globalThis.companion = kit.startCompanion({
    engine: kit.geminiEngine({ baseUrl: '${gemini.baseUrl}', apiKey: kit.tokenFrom('/token') }),
    microphoneWorkletUrl: '${worklet}' || undefined })`;
  const url = await serve({ '/': STYLE + body, '/start.js': start, ...files });
  // An emulated viewport is not the one that a capture shows.
  return { gemini, page: await visit(browser, url, { viewport: null, permissions: ['microphone'] }) };
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const approve = (page: Page) => page.evaluate(() => companion.approve(companion.unapproved()));

async function share(page: Page): Promise<void> {
  await press(page, 'Share this tab');
  await press(page, 'Allow');
  await page.getByRole('button', { name: 'Share this tab', pressed: true }).waitFor();
}

/** What a model would be sent now, if there is a picture. */
async function look(page: Page): Promise<Uint8Array | undefined> {
  const bytes = await page.evaluate(async () => (await (await companion.look()).frames[0]?.image())?.bytes);
  return bytes && new Uint8Array(bytes);
}

test('a spoken question sends the voice and a frame with no leak, and is answered aloud with a pointer', async () => {
  const other = await serve({ '/frame': '<body style="background:#f0f">LEAK' });
  const { page, gemini } = await open(
    `<p><button id="reset">Reset Token</button> ${PUBLIC_PICTURE} <img src="${picture('#f0f')}">
       <canvas width="60" height="30" style="background:#f0f"></canvas> <video width="60" height="30" poster="${picture('#f0f')}"></video>
       <span style="padding:9px 30px;background:url('${picture('#f0f')}')"></span>
       <svg width="90" height="30"><path d="M0 0h90v30H0z" fill="#f0f"/></svg>
     <p class="secret">${KEY}
     <p><input class="secret" type="password" value="LEAK"> <input class="secret" autocomplete="cc-csc" value="LEAK">
     <p><span data-companion-private class="secret" style="display:block;width:9px;white-space:nowrap">LEAK that overflows</span>
     <p><button class="secret" aria-label="Copy">${KEY}</button>
     <p><x-vault style="display:inline-block"></x-vault> <span class="secret" id="generated"></span>
     <div><template shadowrootmode="closed"><b style="color:#f0f">LEAK</b></template></div>
     <p><iframe src="${other}/frame" height="40"></iframe> <iframe src="/frame" height="60"></iframe>
     <style>#generated::after{content:"LEAK"}</style><script src="/vault.js"></script>`,
    {
      files: {
        '/frame': `${STYLE}<b class="secret" data-companion-private>LEAK</b> <img src="${picture('#f0f')}">`,
        '/vault.js': `customElements.define('x-vault', class extends HTMLElement { constructor() {
          super(); this.attachShadow({ mode: 'closed' }).append('LEAK'); } connectedCallback() { this.className = 'secret'; } })`,
      },
      hear: 'Where is the Reset Token button?',
      async reply(_turn, model) {
        await model.call('point_at', { label: 'Reset Token', x: 80, y: 80 });
        return 'It is at the top left.';
      },
    },
  );
  expect((await colorsIn(await page.screenshot())).magenta).toBeGreaterThan(10_000);
  expect(gemini.connections).toHaveLength(0);
  await share(page);
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...given) {
      this.addEventListener('ended', () => document.body.setAttribute('data-played', ''));
      start.apply(this, given);
    };
    const heard = new Promise((resolve) => {
      let loud = 0;
      companion.on((event) => event.type === 'level' && event.level > 0.05 && ++loud > 20 && resolve(true));
    });
    void heard.then(() => companion.release());
  });
  await press(page, 'Ask aloud');
  await expectPointerAt(page, '#reset');
  await page.locator('[data-played]').waitFor();
  await page.getByRole('log').getByText('top left').waitFor({ state: 'attached' });

  const [turn] = gemini.turns;
  expect(turn?.kind).toBe('spoken');
  expect(turn?.audio.reduce((peak, sample) => Math.max(peak, sample), 0)).toBeGreaterThan(0.05);
  expect(turn?.news).toContain('Reset Token');
  expect(turn?.news).not.toMatch(new RegExp(`LEAK|${KEY.slice(9, 19)}`));
  expect(turn?.images.length).toBeGreaterThan(0);
  for (const { bytes } of turn?.images ?? []) {
    const { magenta, green } = await colorsIn(bytes);
    expect(magenta).toBe(0);
    expect(green).toBeGreaterThan(1000);
  }
  expect(gemini.connections[0]?.url).toContain('access_token=auth_tokens/');
  expect(gemini.refusals).toEqual([]);

  await page.evaluate(() => companion.stop());
  expect(await page.evaluate(() => companion.tab.on)).toBe(false);
});

test('no scroll slips a secret out from under its mask', async () => {
  const rows =
    '<p><span class="secret" data-companion-private>LEAK LEAK</span><p style="margin:50px">Plain words';
  const { page } = await open(rows.repeat(60));
  await share(page);
  await page.mouse.move(200, 200);
  let pictures = 0;
  for (let round = 0; round < 12; round++) {
    const scroll = async () => {
      await page.waitForTimeout(round * 9);
      await (round % 2
        ? page.mouse.wheel(0, 37)
        : page.evaluate(() => scrollBy({ top: 43, behavior: 'smooth' })));
    };
    const [bytes] = await Promise.all([look(page), scroll()]);
    if (!bytes) continue;
    pictures++;
    expect((await colorsIn(bytes)).magenta).toBe(0);
  }
  expect(pictures).toBeGreaterThan(0);

  await page.evaluate('(function move() { scrollBy(0, 1); requestAnimationFrame(move); })()');
  expect(await look(page)).toBeUndefined();
});

test('what shows through around a modal is covered, and the modal is not', async () => {
  const { page } = await open(
    `${`<p class="secret">${KEY} and more words to reach the middle`.repeat(20)}<dialog>${PUBLIC_PICTURE}</dialog>`,
  );
  await share(page);
  await page.evaluate(() => document.querySelector('dialog')?.showModal());
  // No picture is taken while the page is still settling.
  const { magenta, green } = await colorsIn(await vi.waitUntil(() => look(page), 30_000));
  expect(magenta).toBe(0);
  expect(green).toBeGreaterThan(1500);
});

test.each(['monitor', 'browser'])(
  'a %s surface that is not this tab is refused and stopped',
  async (displaySurface) => {
    const { page } = await open('<p>Hello');
    await page.evaluate((displaySurface) => {
      navigator.mediaDevices.getDisplayMedia = async () => {
        const canvas = Object.assign(document.createElement('canvas'), {
          width: innerWidth,
          height: innerHeight,
        });
        setInterval(() => canvas.getContext('2d')?.fillRect(0, 0, 99, 99), 30);
        const stream = canvas.captureStream();
        for (const track of stream.getTracks()) track.getSettings = () => ({ displaySurface });
        Object.assign(globalThis, { stream });
        return stream;
      };
    }, displaySurface);
    await press(page, 'Share this tab');
    await press(page, 'Allow');
    await page.getByRole('log').getByText('That is not this tab').waitFor({ state: 'attached' });
    expect(await page.evaluate('[stream.active, companion.tab.on]')).toEqual([false, false]);
  },
);

test('sharing needs a gesture', async () => {
  const { page } = await open('<script type="module" src="/early.js"></script>', {
    files: { '/early.js': 'companion.tab.start().catch(({ code }) => { document.title = code; })' },
  });
  await expect.poll(() => page.title(), PATIENTLY).toBe('no_gesture');
});

test('nothing is sent without a yes, and an API key is refused however it reaches the page', async () => {
  const { page, gemini } = await open('<p>Hello', {
    apiKey: KEY,
    files: { '/token': JSON.stringify({ token: KEY }) },
  });
  await page.getByRole('textbox').fill('What is this?');
  await page.keyboard.press('Enter');
  await press(page, 'Not now');
  await approve(page);
  const failures = await page.evaluate(
    async (access) => {
      const direct = kit.startCompanion({ engine: kit.geminiEngine(access) });
      direct.approve(direct.unapproved());
      return Promise.all(
        [companion, direct].map((one) => one.ask('What is this?').catch(({ message }) => message)),
      );
    },
    { baseUrl: gemini.baseUrl, apiKey: KEY },
  );
  expect(failures).toEqual([
    expect.stringContaining('never with an API key'),
    expect.stringContaining('ephemeral token'),
  ]);
  expect(gemini.connections).toHaveLength(0);
});

test('the microphone gives 16 kHz with no setup, and names the fix when a CSP blocks it', async () => {
  const { page } = await open('<p>Hello', { worklet: '' });
  await approve(page);
  expect(await page.evaluate(() => companion.listen().catch(({ message }) => message))).toContain(
    'microphoneWorkletUrl',
  );

  const lenient = await visit(browser, page.url(), { bypassCSP: true, permissions: ['microphone'] });
  const hertz = await lenient.evaluate(async () => {
    const context = new AudioContext();
    const [tone, line] = [
      new OscillatorNode(context, { frequency: 1000 }),
      context.createMediaStreamDestination(),
    ];
    tone.connect(line);
    tone.start();
    navigator.mediaDevices.getUserMedia = async () => line.stream;
    const rises: number[] = [];
    const voiceDetector = {
      start: () => async (samples: Float32Array) => {
        const count = samples.filter((sample, at) => sample > 0 && (samples[at - 1] ?? 1) <= 0).length;
        if (count > 0 && rises.push(count) === 31) guide.release();
        return false;
      },
    };
    const guide = kit.startCompanion({ voiceDetector });
    await guide.listen();
    // The median, because a busy machine drops or garbles a chunk now and then.
    return ((rises.sort((a, b) => a - b)[15] ?? 0) * 16_000) / 512;
  });
  expect(Math.abs(hertz - 1000)).toBeLessThan(70);
});
