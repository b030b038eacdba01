import { fileURLToPath } from 'node:url';
import { launchChromium } from '@screen-companion/e2e/browser';
import { build } from 'esbuild';
import { pageHtml } from '../pages.ts';
import type { Inputs } from './inputs.ts';
import { coldAndWarm, type Timing } from './timing.ts';

const PROGRAM = `
  import { startCompanion } from '@screen-companion/web';
  let companion;
  window.ask = (question) => new Promise((resolve) => {
    companion ??= startCompanion({ askBox: false });
    companion.on(({ type }) => type === 'text' && resolve());
    companion.ask(question);
  });`;

/** A question to the guide in a page, up to the first words of its answer. The first includes starting it. */
export async function* webTimings({ seed, screens }: Inputs): AsyncGenerator<Timing> {
  const resolveDir = fileURLToPath(new URL('.', import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents: PROGRAM, resolveDir },
    bundle: true,
    minify: true,
    write: false,
  });
  const browser = await launchChromium();
  try {
    for (const kind of ['sparse', 'dense'] as const) {
      const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
      // The guide keeps a walkthrough in the page's storage, which needs an origin. The request never leaves the browser.
      await page.route('**/*', (route) =>
        route.fulfill({ contentType: 'text/html; charset=utf-8', body: pageHtml({ kind, seed }) }),
      );
      await page.goto('http://127.0.0.1/');
      await page.addScriptTag({ content: outputFiles[0]?.text });
      const question = JSON.stringify(`Where is ${screens.find(({ name }) => name === kind)?.label}?`);
      yield {
        interface: 'web',
        what: 'companion.ask',
        input: kind,
        ...(await coldAndWarm(() => page.evaluate(`ask(${question})`))),
      };
    }
  } finally {
    await browser.close();
  }
}
