import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { geminiEngine } from '@screen-companion/gemini';
import type * as web from '@screen-companion/web';
import { MICROPHONE_WORKLET } from '@screen-companion/web';
import { build } from 'esbuild';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

declare global {
  var kit: typeof web & { geminiEngine: typeof geminiEngine };
  var companion: web.WebCompanion;
  var player: ReturnType<typeof web.startWalkthroughs>;
}

/** Only the pages' own styles are let off. */
const POLICY =
  "default-src 'self'; style-src 'unsafe-inline'; img-src data:; connect-src 'self' ws://127.0.0.1:*; frame-src http://127.0.0.1:*; require-trusted-types-for 'script'";
/** A slow machine needs it, and a passing test does not wait for it. */
export const PATIENTLY = { timeout: 20_000 };

/** Bundles a script from the built packages, as someone who installed them would. */
export async function bundle(contents: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}

let kitScript: Promise<string> | undefined;

/** Serves files by path until the test ends. A page is given as its body, and gets `kit` and then `/start.js`. */
export async function serve(files: Record<string, string>): Promise<string> {
  kitScript ??= bundle(`
    import * as web from '@screen-companion/web';
    import { geminiEngine } from '@screen-companion/gemini';
    globalThis.kit = { ...web, geminiEngine };`);
  const all: Record<string, string> = {
    '/kit.js': await kitScript,
    '/start.js': '',
    '/microphone.js': MICROPHONE_WORKLET,
    ...files,
  };
  const head =
    '<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title><link rel="icon" href="data:,">';
  const scripts =
    '<script type="module" src="/kit.js"></script><script type="module" src="/start.js"></script>';
  let tokens = 0;
  const server = createServer(({ url = '' }, response) => {
    const [path = ''] = url.split('?');
    response.setHeader('content-security-policy', POLICY);
    if (path === '/token')
      return response.end(all[path] ?? JSON.stringify({ token: `auth_tokens/${Date.now()}-${tokens++}` }));
    if (path.endsWith('.js')) return response.setHeader('content-type', 'text/javascript').end(all[path]);
    response
      .setHeader('content-type', 'text/html')
      .end(`${head}${path.startsWith('/frame') ? '' : scripts}<body>${all[path]}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Opens a page for one test, which fails if the page throws. */
export async function visit(browser: Browser, url: string, options?: BrowserContextOptions): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 1000, height: 700 }, ...options });
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.setDefaultTimeout(PATIENTLY.timeout);
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** Waits until the highlight is drawn around the element, and no more than a little larger. */
export async function expectPointerAt(page: Page, selector: string, frame?: string): Promise<void> {
  const element = frame ? page.frameLocator(frame).locator(selector) : page.locator(selector);
  const miss = async () => {
    const box = await element.boundingBox();
    const sides = await page
      .locator('canvas[class*=highlight]')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON() as DOMRect));
    if (!box || sides.length === 0) return Number.POSITIVE_INFINITY;
    const margins = [
      box.x - Math.min(...sides.map(({ left }) => left)),
      box.y - Math.min(...sides.map(({ top }) => top)),
      Math.max(...sides.map(({ right }) => right)) - box.x - box.width,
      Math.max(...sides.map(({ bottom }) => bottom)) - box.y - box.height,
    ];
    return Math.max(...margins) - Math.min(...margins);
  };
  await expect.poll(miss, PATIENTLY).toBeLessThan(3);
}
