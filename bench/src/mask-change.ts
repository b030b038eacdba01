import { launchChromium } from '@screen-companion/e2e/browser';
import { createOnDevice, decodeImage } from '@screen-companion/on-device';
import { type Box, centerOf, contains, imageBox } from '@screen-companion/pointing';
import { createBlockList, createRedactor } from '@screen-companion/privacy';
import { type Capture, createSight, type SafeFrame, type Sight } from '@screen-companion/vision';
import type { Browser } from 'playwright-core';
import { type PageOptions, pageHtml, renderHtml, wordRecall } from './pages.ts';
import { seeded } from './random.ts';
import { compare, type Row, rounded, timed, worse } from './row.ts';

const PAGES_OF_EACH_KIND = 5;
/** About 170 pixels of settings, and one notch of the wheel in the editor. */
const SCROLLED_LINES = { sparse: 2, dense: 3 };
/** The main pane's long lines, and the rows of the token and of the line that changes. Both stay in view. */
const LINES = {
  sparse: { selector: 'section small', tokenRow: 4, changedRow: 7 },
  dense: { selector: 'pre div', tokenRow: 20, changedRow: 7 },
};
const ALPHABET = [...'ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz0123456789'];

/** A seeded page with a made-up token in a line of its main pane, so that there is a mask to carry over. */
async function capturePage(browser: Browser, options: PageOptions): Promise<Capture> {
  const random = seeded(options.seed);
  const token = `ghp_${Array.from({ length: 36 }, () => random.pick(ALPHABET)).join('')}`;
  const { selector, tokenRow, changedRow } = LINES[options.kind];
  const lineAt = (row: number) =>
    `document.querySelectorAll('${selector}')[${row - (options.scrolledLines ?? 0)}]`;
  // The page's own `changed` rewrites a whole setting, which is three lines.
  const reversed = `${lineAt(changedRow)}.textContent.split(' ').reverse().join(' ')`;
  const script = `${lineAt(tokenRow)}.textContent = 'Use ${token} here';
    ${options.changed ? `${lineAt(changedRow)}.textContent = ${reversed}` : ''}`;
  const { png } = await renderHtml(
    browser,
    `${pageHtml({ ...options, changed: false })}<script>${script}</script>`,
  );
  const pixels = await decodeImage(png, 'the page');
  const { width, height } = pixels;
  return { screen: { index: 0, x: 0, y: 0, width, height, scale: 1 }, pixels };
}

const see = (sight: Sight, capture: Capture) => sight.read(capture, AbortSignal.timeout(120_000)).whole;
const textOf = ({ elements }: SafeFrame) => elements.map(({ text }) => text).join(' ');

/** The lesser of the shares of each frame's words that the other has. */
function sameWords(a: SafeFrame, b: SafeFrame): number {
  const shareIn = (from: SafeFrame, to: SafeFrame) =>
    wordRecall([{ text: textOf(from), box: imageBox(from.screen) }], textOf(to));
  return Math.min(shareIn(a, b), shareIn(b, a));
}

/** The masks that only one of two frames has. */
function differingMasks(a: SafeFrame, b: SafeFrame): number {
  const isSame = (one: Box, other: Box) =>
    contains(one, centerOf(other)) && Math.abs(one.width - other.width) < one.height;
  const onlyIn = (from: SafeFrame, to: SafeFrame) =>
    from.masks.filter(({ box }) => !to.masks.some((other) => isSame(box, other.box))).length;
  return onlyIn(a, b) + onlyIn(b, a);
}

/** Times the read of each second screen after its first, and of the same screen unseen, and compares what they give. */
async function measure(name: string, sight: Sight, pairs: [Capture, Capture][]): Promise<Row> {
  const ours: number[] = [];
  const unseen: number[] = [];
  const checks = { same_words: 1, masks: 0, differing_masks: 0 };
  for (const [before, after] of pairs) {
    const frames: SafeFrame[] = [];
    const readAfter = () => timed(async () => frames.push(await see(sight, after)));
    sight.forget();
    await see(sight, before);
    ours.push(await readAfter());
    sight.forget();
    unseen.push(await readAfter());
    const [incremental, fresh] = frames as [SafeFrame, SafeFrame];
    checks.same_words = Math.min(checks.same_words, rounded(sameWords(incremental, fresh)));
    checks.masks += fresh.masks.length;
    checks.differing_masks += differingMasks(incremental, fresh);
  }
  return { ...compare(name, 'ms', ours, unseen), ...checks };
}

/** `mask-change` and `mask-scroll`: a screen that was seen a moment ago, beside the same screen unseen. */
export async function maskChangeRows(seed: number): Promise<Row[]> {
  const browser = await launchChromium();
  const pagesOf = async (kind: PageOptions['kind']) => {
    const pairs = { changed: [] as [Capture, Capture][], scrolled: [] as [Capture, Capture][] };
    for (let index = 0; index < PAGES_OF_EACH_KIND; index++) {
      const page = { kind, seed: seed + index };
      const before = await capturePage(browser, page);
      pairs.changed.push([before, await capturePage(browser, { ...page, changed: true })]);
      pairs.scrolled.push([
        before,
        await capturePage(browser, { ...page, scrolledLines: SCROLLED_LINES[kind] }),
      ]);
    }
    return pairs;
  };
  const [sparse, dense] = await Promise.all([pagesOf('sparse'), pagesOf('dense')]).finally(() =>
    browser.close(),
  );

  const { reader, close } = createOnDevice();
  const sight = createSight({ reader, redactor: createRedactor(), blockList: createBlockList() });
  const rowOf = async (name: string, change: 'changed' | 'scrolled') => {
    const [one, other] = [
      await measure(name, sight, sparse[change]),
      await measure(name, sight, dense[change]),
    ];
    const both = (check: string) => [Number(one[check]), Number(other[check])] as const;
    const sum = ([a, b]: readonly [number, number]) => a + b;
    return {
      ...worse(one, other),
      same_words: Math.min(...both('same_words')),
      masks: sum(both('masks')),
      differing_masks: sum(both('differing_masks')),
    };
  };
  try {
    await reader.prepare();
    return [await rowOf('mask-change', 'changed'), await rowOf('mask-scroll', 'scrolled')];
  } finally {
    await close();
  }
}
