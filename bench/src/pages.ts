import type { Box, Size } from '@screen-companion/pointing';
import type { Browser } from 'playwright-core';
import { type Random, seeded } from './random.ts';

/** `sparse` is a settings window with a dialog over it; `dense` is a code editor, full to its edges. */
export type PageKind = 'sparse' | 'dense';

/** A word that a page shows, and where, in the picture's pixels. */
export interface Word {
  text: string;
  box: Box<'image'>;
}

/** A screenshot and what it says. */
export interface RenderedPage {
  png: Buffer;
  words: Word[];
}

/** Which page to draw. The same options give the same page. */
export interface PageOptions {
  kind: PageKind;
  seed: number;
  /** In desktop units; 1080p by default. */
  size?: Size;
  /** Pixels for each desktop unit. */
  scale?: number;
  /** Gives one line other words. */
  changed?: boolean;
  /** Scrolls the main pane down by this many of its lines. */
  scrolledLines?: number;
}

const FULL_HD = { width: 1920, height: 1080 };
const NOUNS =
  'account billing branch buffer cache channel client config cursor device display domain entry event export filter folder history image index invoice layout limit member message network option order owner payload policy profile project query queue record region report request result router schedule server session socket status storage stream team theme timeout update upload user value version webhook window'.split(
    ' ',
  );
const VERBS =
  'add allow apply build cancel change check close connect create delete enable fetch find load manage merge open parse read remove render reset save send share show start sync verify write'.split(
    ' ',
  );
const MENUS = ['File', 'Edit', 'Selection', 'View', 'Go', 'Run', 'Terminal', 'Help'];
const SANS = ['Liberation Sans', 'DejaVu Sans', 'Noto Sans'];
const MONO = ['Liberation Mono', 'DejaVu Sans Mono', 'Noto Sans Mono'];
const THEMES = [
  {
    page: '#fff',
    panel: '#f3f4f6',
    text: '#1f2328',
    dim: '#6e7781',
    line: '#d0d7de',
    keyword: '#cf222e',
    literal: '#0a3069',
  },
  {
    page: '#1e1e1e',
    panel: '#2a2b2e',
    text: '#d4d4d4',
    dim: '#8b949e',
    line: '#444c56',
    keyword: '#569cd6',
    literal: '#ce9178',
  },
];
const SETTING_ROW_HEIGHT = 84;
const CODE_ROW_HEIGHT = 19;
/** The line that `changed` rewrites, which stays in view after a short scroll. */
const CHANGED_ROW = 7;

const capital = (word: string) => word.replace(/^./, (letter) => letter.toUpperCase());
const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: Math.ceil(count) }, (_, index) => make(index)).join('');
const action = ({ pick }: Random) => `${capital(pick(VERBS))} ${pick(NOUNS)}`;
const sentence = (random: Random) =>
  `${action(random)} ${random.pick(['for each', 'when the', 'in every', 'from this'])} ${random.pick(NOUNS)} and ${random.pick(VERBS)} its ${random.pick(NOUNS)}.`;

function codeLine(random: Random): string {
  const { pick, int } = random;
  const name = () => pick(NOUNS) + capital(pick(NOUNS));
  const call = () =>
    `${pick(VERBS)}${capital(pick(NOUNS))}(${name()}, <q>${pick([int(2, 900), `'${pick(NOUNS)}'`])}</q>)`;
  const line = pick([
    () => `<b>const</b> ${name()} = <b>await</b> ${pick(NOUNS)}.${call()};`,
    () => `<b>if</b> (${name()}.length &gt; <q>${int(1, 99)}</q>) <b>return</b> ${call()};`,
    () =>
      `<b>export function</b> ${pick(VERBS)}${capital(name())}(${pick(NOUNS)}: ${capital(pick(NOUNS))}) {`,
    () => `<b>import</b> { ${name()}, ${name()} } <b>from</b> <q>'./${pick(NOUNS)}/${pick(NOUNS)}.js'</q>;`,
    () => `<b>for</b> (<b>const</b> ${pick(NOUNS)} <b>of</b> ${name()}) ${call()};`,
    () => `<small>// ${sentence(random)}</small>`,
  ]);
  return '  '.repeat(int(0, 3)) + line();
}

/** Rows that each have a seed of their own, so that changing or scrolling leaves the rest as it was. */
function rows(options: PageOptions, count: number, make: (random: Random, index: number) => string): string {
  return times(count, (place) => {
    const index = place + (options.scrolledLines ?? 0);
    const variant = options.changed && index === CHANGED_ROW ? 500 : 0;
    return make(seeded(options.seed * 1000 + index + variant), index);
  });
}

function settings(options: PageOptions, random: Random, { height }: Size): string {
  const setting = (row: Random) =>
    `<div style="display:flex;align-items:center;justify-content:space-between;height:${SETTING_ROW_HEIGHT}px;border-bottom:1px solid var(--line)">
      <div>${action(row)}<br><small>${sentence(row)}</small></div><button>${capital(row.pick(VERBS))}</button></div>`;
  return `<main><nav style="width:240px;line-height:40px">${times(7, () => `<div>${capital(random.pick(NOUNS))}</div>`)}</nav>
    <section style="width:720px;padding:0 48px"><h1>${capital(random.pick(NOUNS))} settings</h1>${rows(options, Math.min(8, (height - 200) / SETTING_ROW_HEIGHT), setting)}</section>
    <aside style="margin:200px 48px;padding:24px;width:440px;align-self:start;border-radius:8px;box-shadow:0 4px 24px #0006">
      <h2>${action(random)}?</h2><p>${sentence(random)}</p><button>Cancel</button> <button style="background:#0969da;color:#fff">${action(random)}</button></aside></main>`;
}

function editor(options: PageOptions, random: Random, { width, height }: Size): string {
  const file = () =>
    `${random.pick(NOUNS)}-${random.pick(NOUNS)}.${random.pick(['ts', 'json', 'md', 'css'])}`;
  const numbered = (row: Random, index: number) =>
    `<div><small>${String(index + 1).padStart(4)}</small>   ${codeLine(row)}</div>`;
  const pane = (index: number) =>
    `<section style="flex:1;overflow:hidden"><header>${times(3, () => `<span>${file()}</span>`)}</header><pre>${rows(
      index === 0 ? options : { kind: 'dense', seed: options.seed + index * 7919 },
      Math.floor((height - 80) / CODE_ROW_HEIGHT),
      numbered,
    )}</pre></section>`;
  return `<header>${MENUS.map((menu) => `<span>${menu}</span>`).join('')}</header>
    <main style="font-size:13px"><nav style="width:240px;line-height:22px">${times((height - 110) / 22, () => `<div style="margin-left:${random.int(0, 2) * 12}px">${file()}</div>`)}</nav>
    ${times(Math.max(1, Math.floor((width - 240) / 800)), pane)}</main>`;
}

/** The page's markup, for a caller that shows it in a window of its own. */
export function pageHtml(options: PageOptions): string {
  const random = seeded(options.seed);
  const colours = Object.entries(random.pick(THEMES)).map(([name, colour]) => `--${name}:${colour}`);
  return `<!doctype html><style>
    * { box-sizing: border-box }
    body { ${colours.join(';')}; margin: 0; overflow: hidden; background: var(--page); color: var(--text); font: 15px '${random.pick(SANS)}', sans-serif }
    main { display: flex; height: 100vh } nav { flex: none; padding: 16px } nav, header, aside, button { background: var(--panel) }
    header { display: flex; gap: 18px; padding: 0 12px; font-size: 13px; line-height: 32px; white-space: nowrap }
    button { padding: 8px 16px; border: 1px solid var(--line); border-radius: 6px; color: inherit; font: inherit }
    pre { margin: 4px 0; font: 14px/${CODE_ROW_HEIGHT}px '${random.pick(MONO)}', monospace }
    small { color: var(--dim); font-size: 13px } pre small { font-size: inherit }
    b { color: var(--keyword); font-weight: normal } q { color: var(--literal); quotes: none }
  </style>${(options.kind === 'sparse' ? settings : editor)(options, random, options.size ?? FULL_HD)}`;
}

/** Runs in the page. A word is a run of characters with no space in it, whatever elements it spans. */
const VISIBLE_WORDS = `(() => {
  const words = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (const { 0: text, index } of node.data.matchAll(/\\S+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      const { x, y, width, height } = range.getBoundingClientRect();
      if (!document.elementFromPoint(x + width - 2, y + height * 0.7)?.contains(node)) continue;
      const last = words.at(-1);
      if (last && index === 0 && Math.abs(last.box.y - y) < 2 && Math.abs(last.box.x + last.box.width - x) < 1) {
        last.text += text;
        last.box.width += width;
      } else words.push({ text, box: { x, y, width, height } });
    }
  }
  return words;
})()`;

/** Draws any markup in Chromium, and lists the words that can be seen. */
export async function renderHtml(
  browser: Browser,
  html: string,
  size = FULL_HD,
  scale = 1,
): Promise<RenderedPage> {
  const page = await browser.newPage({ viewport: size, deviceScaleFactor: scale });
  try {
    await page.setContent(html);
    const words = (await page.evaluate<Word[]>(VISIBLE_WORDS)).map(({ text, box }) => ({
      text,
      box: { x: box.x * scale, y: box.y * scale, width: box.width * scale, height: box.height * scale },
    }));
    return { png: await page.screenshot(), words };
  } finally {
    await page.close();
  }
}

/** Draws a seeded page in Chromium. */
export function renderPage(browser: Browser, options: PageOptions): Promise<RenderedPage> {
  return renderHtml(browser, pageHtml(options), options.size, options.scale);
}

const wordsIn = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** The share of a page's runs of letters and digits that a reader's text holds exactly, each counted once. */
export function wordRecall(shown: readonly Word[], read: string): number {
  const left = new Map<string, number>();
  for (const word of wordsIn(read)) left.set(word, (left.get(word) ?? 0) + 1);
  const expected = shown.flatMap(({ text }) => wordsIn(text));
  const found = expected.filter((word) => {
    const count = left.get(word) ?? 0;
    left.set(word, count - 1);
    return count > 0;
  });
  return found.length / expected.length;
}
