import { launchChromium } from '@screen-companion/e2e/browser';
import type { Box, Size } from '@screen-companion/pointing';
import { type Random, seeded } from './random.ts';

/** Something to click, with the box in which a click reaches it. */
export interface Control {
  label: string;
  kind: 'button' | 'link' | 'tab' | 'field' | 'checkbox';
  box: Box;
  /** Whether another control on the page has the same label. */
  repeated: boolean;
}

/** A picture of an application's page, and its controls. */
export interface ControlPage {
  png: Buffer;
  size: Size;
  controls: Control[];
}

const list = (items: string) => items.split(', ');

const SECTIONS = list(
  'Overview, Billing, Members, Security, Integrations, Notifications, Analytics, Projects, Storage, Domains, Activity, ' +
    'Reports, Team settings, Audit log, Customers, Calendar, Inbox, Appearance, Privacy, Webhooks, Usage, Templates',
);
const TABS = list(
  'Home, Explore, Pricing, Docs, Community, Help, Blog, Sign in, Dashboard, Contact us, Downloads, Library',
);
const BUTTONS = list(
  'Save, Cancel, Save changes, Reset Token, Create project, Invite member, Export, Upload file, Add to cart, Continue, ' +
    'Delete account, Send, Publish, Apply, Connect, Upgrade plan, Try again, Copy link, New folder, Check for updates, ' +
    'Submit, Refresh, Print, Go back, Select all, Turn off, Open in browser, Learn more, Sign out, Run tests',
);
const FIELDS = list(
  'Email, Full name, Company, Phone number, City, Website, Display name, Description, Postal code, Job title, Country, Subject',
);
const CHECKBOXES = list(
  'Remember me, Dark mode, Weekly digest, Show previews, Allow comments, Start at login, Auto renew',
);
const CARDS = list(
  'Production, Staging, Marketing site, Mobile app, Data warehouse, Design system, Support desk, Payments',
);
const CARD_ACTIONS = list('Edit, Manage, Remove, View details, Configure, Share, Duplicate, Archive');

/** Every label that a page may show. */
export const ALL_LABELS = [SECTIONS, TABS, BUTTONS, FIELDS, CHECKBOXES, CARDS, CARD_ACTIONS].flat();

const FONTS = list('Liberation Sans, DejaVu Sans, Noto Sans, Arial, system-ui, Liberation Serif');
const SIZES: readonly Size[] = [
  { width: 1280, height: 800 },
  { width: 1440, height: 900 },
  { width: 1920, height: 1080 },
];
const THEMES = [
  '--page:#fff;--panel:#f6f8fa;--ink:#1f2328;--line:#d0d7de;--accent:#0969da;--field:#fff',
  '--page:#f3f4f6;--panel:#fff;--ink:#111827;--line:#d1d5db;--accent:#16803c;--field:#fff',
  '--page:#313338;--panel:#2b2d31;--ink:#dbdee1;--line:#4e5058;--accent:#5865f2;--field:#1e1f22',
  '--page:#0d1117;--panel:#161b22;--ink:#e6edf3;--line:#30363d;--accent:#b4442c;--field:#0d1117',
];

const STYLE = `
*{box-sizing:border-box} body{margin:0;background:var(--page);color:var(--ink)} input,button{font:inherit;color:inherit}
header{display:flex;gap:12px;padding:12px 24px;background:var(--panel);border-bottom:1px solid var(--line)}
header a{padding:8px 12px} .columns{display:flex;gap:36px;padding:20px} nav{width:190px} nav a{display:block;padding:9px 12px}
main{flex:1;max-width:980px} h1{margin:0;font-size:1.8em} .row{display:flex;gap:14px;margin:18px 0;align-items:center}
button{padding:8px 16px;border:1px solid var(--line);border-radius:var(--radius);background:var(--panel)}
button.main{background:var(--accent);border-color:var(--accent);color:#fff}
input[type=text]{width:300px;padding:8px 10px;border:1px solid var(--line);border-radius:var(--radius);background:var(--field)}
.above span{display:block;margin-bottom:6px} .beside span{display:inline-block;width:150px} .field{margin:14px 0}
.cards{display:grid;grid-template-columns:repeat(3,1fr);gap:16px} .card .row{margin:10px 0 0}
.card{padding:14px;border:1px solid var(--line);border-radius:var(--radius);background:var(--panel)}`;

const CONTROLS = `[...document.querySelectorAll('[data-kind]')].flatMap((element) => {
  const { x, y, width, height, bottom } = element.getBoundingClientRect();
  return bottom < innerHeight ? [{ ...element.dataset, box: { x, y, width, height } }] : [];
})`;

/** Some different items, in a random order. */
export function sample<T>(random: Random, items: readonly T[], count: number): T[] {
  const left = [...items];
  return Array.from({ length: Math.min(count, left.length) }).flatMap(() =>
    left.splice(random.int(0, left.length - 1), 1),
  );
}

function pageHtml(random: Random): string {
  const mark = (kind: Control['kind'], label: string) => `data-kind="${kind}" data-label="${label}"`;
  const each = (items: readonly string[], count: number, html: (label: string) => string) =>
    sample(random, items, count).map(html).join('');
  const button = (label: string) =>
    `<button class="${random.pick(['main', ''])}" ${mark('button', label)}>${label}</button>`;
  const layout = random.pick(['above', 'beside', 'placeholder']);
  const field = (label: string) =>
    layout === 'placeholder'
      ? `<div class="field"><input type="text" placeholder="${label}" ${mark('field', label)}></div>`
      : `<div class="field ${layout}"><span>${label}</span><input type="text" ${mark('field', label)}></div>`;
  const buttons = sample(random, BUTTONS, 5);
  const actions = sample(random, CARD_ACTIONS, 2).map(button).join('');
  const font = `${random.int(13, 16)}px '${random.pick(FONTS)}',sans-serif`;
  // The heading and the sentence repeat the words of two buttons, as real pages do.
  return `<!doctype html><style>:root{${random.pick(THEMES)};--radius:${random.pick([0, 4, 8, 18])}px;font:${font}}${STYLE}</style>
<header>${each(TABS, 5, (label) => `<a ${mark('tab', label)}>${label}</a>`)}</header>
<div class="columns"><nav>${each(SECTIONS, 8, (label) => `<a ${mark('link', label)}>${label}</a>`)}</nav><main>
<h1>${buttons[0]}</h1><p>When you are ready, you can ${buttons[1]?.toLowerCase()} and everyone in the workspace will be told.</p>
${each(FIELDS, 3, field)}
<div class="row">${each(CHECKBOXES, 2, (label) => `<label ${mark('checkbox', label)}><input type="checkbox"> ${label}</label>`)}</div>
<div class="row">${sample(random, buttons, 5).map(button).join('')}</div>
<div class="cards">${each(CARDS, 6, (name) => `<div class="card"><b>${name}</b><p>Updated ${random.int(2, 28)} days ago</p><div class="row">${actions}</div></div>`)}</div>
</main></div>`;
}

/** Draws seeded pages in Chromium: tabs, a sidebar, a form, buttons, and cards that all have the same two buttons. */
export async function renderControlPages(seed: number, count: number): Promise<ControlPage[]> {
  const random = seeded(seed);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const pages: ControlPage[] = [];
    while (pages.length < count) {
      const size = random.pick(SIZES);
      await page.setViewportSize(size);
      await page.setContent(pageHtml(random));
      const found = await page.evaluate<Omit<Control, 'repeated'>[]>(CONTROLS);
      const controls = found.map((one) => ({
        ...one,
        repeated: found.some((other) => other !== one && other.label === one.label),
      }));
      pages.push({ png: await page.screenshot(), size, controls });
    }
    return pages;
  } finally {
    await browser.close();
  }
}
