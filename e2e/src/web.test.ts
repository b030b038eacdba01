import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { startGeminiServer } from '@screen-companion/gemini/testing';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from './support/browser.ts';
import { bundle, expectPointerAt, serve, visit } from './web/site.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const browser = await launchChromium();
afterAll(() => browser.close());

async function openExample(env: Record<string, string> = {}): Promise<Page> {
  const server = spawn(process.execPath, ['--import', 'tsx', 'examples/web-guide/server.ts'], {
    cwd: ROOT,
    env: { ...process.env, GEMINI_API_KEY: '', PORT: '0', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());
  const [url] = await once(server.stdout, 'data');
  return visit(browser, String(url).trim(), { viewport: { width: 1200, height: 800 } });
}

async function ask(page: Page, question: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Ask about this page' }).fill(question);
  await page.keyboard.press('Enter');
}

test('a page that only plays walkthroughs loads at most 60 KB, all of it at once', async () => {
  const script = await bundle(
    "import { startWalkthroughs } from '@screen-companion/web'; startWalkthroughs();",
  );
  expect(gzipSync(script).length).toBeLessThanOrEqual(60_000);
  expect(script).not.toMatch(/\bimport\(/);
});

test('the example plays its tour and answers with no key, no sharing and no request, under a strict CSP', async () => {
  const page = await openExample();
  const noise: string[] = [];
  page.on('request', (request) => noise.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && noise.push(message.text()));

  await page.getByText('Show me how').click();
  await expectPointerAt(page, '[commandfor]');
  await page.click('[commandfor]');
  await expectPointerAt(page, '[type=submit].main');
  await page.click('[type=submit].main');
  await expectPointerAt(page, 'code + button');
  await page.getByRole('button', { name: 'Finish' }).click();

  await ask(page, 'Where do I rotate the secret?');
  await expectPointerAt(page, 'code + button');
  expect(noise).toEqual([]);

  await page.getByText('Show me how').click();
  await page.getByText('Step 1 of 3').waitFor();
  await page.evaluate(axe.source);
  expect(await page.evaluate('axe.run().then(({ violations }) => violations.map(({ id }) => id))')).toEqual(
    [],
  );
});

test('the example asks Gemini with a token from its server, and the key never reaches the page', async () => {
  const gemini = await startGeminiServer({
    async reply(_turn, model) {
      await model.call('point_at', { label: 'Add endpoint' });
      return 'Add one here.';
    },
  });
  // In front of the Live server, the one REST call that makes a token.
  const google = createServer(({ url, headers }, response) => {
    const isAllowed = url === '/v1alpha/auth_tokens' && headers['x-goog-api-key'] === gemini.apiKey;
    response.writeHead(isAllowed ? 200 : 403).end(JSON.stringify({ name: `auth_tokens/${Date.now()}` }));
  }).on('upgrade', ({ url, headers }, socket) => {
    const live = connect(Number(new URL(gemini.baseUrl).port), '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    live.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    for (const end of [socket, live]) end.on('error', () => {});
    socket.pipe(live).pipe(socket);
  });
  await once(google.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    google.close();
    await gemini.close();
  });
  const page = await openExample({
    GEMINI_API_KEY: gemini.apiKey,
    GEMINI_BASE_URL: `http://127.0.0.1:${(google.address() as AddressInfo).port}`,
  });

  await ask(page, 'How do I hear about returns?');
  await page.getByRole('button', { name: 'Allow' }).click();
  await expectPointerAt(page, '[commandfor]');
  expect(gemini.turns[0]?.news).toContain('Rotate secret');
  expect(gemini.turns[0]?.news).not.toContain('only-this-page');
  expect(gemini.turns[0]?.images).toEqual([]);
  expect(gemini.refusals).toEqual([]);
  expect(await page.evaluate(async () => (await fetch('/guide.js')).text())).not.toContain(gemini.apiKey);
});

test('the pure packages answer a question and draw in a worker', async () => {
  const names = [
    'config',
    'core',
    'drawing',
    'errors',
    'finder',
    'finder/shapes',
    'handoff',
    'pointing',
    'privacy',
    'session',
    'vision',
  ];
  const worker = await bundle(`
    ${names.map((name) => `import * as ${name.replace('/', '_')} from '@screen-companion/${name}';`).join('')}
    const screen = { index: 0, x: 0, y: 0, width: 800, height: 600, scale: 1 };
    const tree = async () => [{ text: 'Save', role: 'button', box: { x: 10, y: 20, width: 60, height: 30 } }];
    const companion = core.createCompanion({
      engine: core.cascadeEngine({ model: core.finderModel() }),
      screens: { capture: async () => [{ screen, tree, treeIsComplete: true }] },
    });
    companion.start({ consent: true });
    const [target] = (await companion.ask('Where is Save?')).targets;
    const stage = drawing.createStage();
    stage.show({ type: 'point', index: 0, target }, 0);
    const pen = new OffscreenCanvas(99, 99).getContext('2d');
    const pointer = stage.frame({ nowMs: 0, screens: [screen], pen }).sprites.at(-1);
    drawing.paintSprite(pen, pointer);
    postMessage({
      at: [target.x, target.y],
      painted: pen.getImageData(0, 0, 99, 99).data.some(Boolean),
      loaded: [${names.map((name) => name.replace('/', '_'))}].filter((one) => Object.keys(one).length).length,
    });`);
  const page = await visit(browser, await serve({ '/': '', '/worker.js': worker }), { bypassCSP: true });
  const result = await page.evaluate(
    () =>
      new Promise((resolve) => {
        Object.assign(new Worker('/worker.js', { type: 'module' }), {
          onmessage: ({ data }: MessageEvent) => resolve(data),
          onerror: ({ message }: ErrorEvent) => resolve(message),
        });
      }),
  );
  expect(result).toEqual({ at: [40, 35], painted: true, loaded: names.length });
});
