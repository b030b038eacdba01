import { HEX, madeUpStrings } from '@screen-companion/privacy/testing';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../support/browser.ts';
import { serve, visit } from './site.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

async function open(body: string, files?: Record<string, string>) {
  const page = await visit(
    browser,
    await serve({ '/': body, '/start.js': 'globalThis.companion = kit.startCompanion()', ...files }),
  );
  const elements = () => page.evaluate(async () => (await companion.look()).frames[0]?.elements ?? []);
  const lines = async () =>
    (await elements()).map(({ role, text, value, scrolledOut }) =>
      [role, text, value, scrolledOut].filter(Boolean).join(' | '),
    );
  return { page, elements, lines };
}

test('names controls as a screen reader would', async () => {
  const { lines } = await open(`
    <h2>Your <em>account</em></h2>
    <p><button aria-label="Close"><span aria-hidden="true">x</span></button>
    <p><button><svg width="9" height="9"><title>Settings</title></svg></button>
    <p><label>Country <select><option>Peru<option selected>Chad</select></label>
    <p><span id="a">Card</span> <span id="b">holder</span> <input aria-labelledby="a b" value="Ada">
    <p><input placeholder="Search orders"> <input type="submit" value="Go">
    <p><label><input type="checkbox"> Remember me</label>
    <p><a href="/x"><img alt="Home" width="20" height="20"></a>
    <div role="tab">Bill<b>ing</b></div>`);
  const found = await lines();
  expect(found).toEqual(
    expect.arrayContaining([
      'heading | Your account',
      'button | Close',
      'button | Settings',
      'field | Country | Chad',
      'field | Card holder | Ada',
      'field | Search orders',
      'button | Go',
      'checkbox | Remember me',
      'link | Home',
      'tab | Billing',
    ]),
  );
  expect(found.join()).not.toMatch(/Peru|text \| Billing|Ask about/);
});

test('reads open shadow roots, slots and frames of its own origin, each in its true place', async () => {
  const { page, elements } = await open(
    `<x-card><template shadowrootmode="open"><button id="in"><slot name="label"></slot></button></template>
       <span slot="label">Slotted</span><span slot="none">Unslotted</span></x-card>
     <iframe src="/frame" style="margin:40px;border:9px solid;padding:7px;transform:scale(.8)"></iframe>`,
    { '/frame': '<p>Above</p><button>Framed</button>' },
  );
  const found = await elements();
  expect(found.map(({ text }) => text)).not.toContain('Unslotted');
  const boxOf = (name: string) => found.find(({ text }) => text === name)?.box;
  expect(boxOf('Slotted')).toEqual(await page.locator('#in').boundingBox());
  const framed = await page.frameLocator('iframe').locator('button').boundingBox();
  for (const side of ['x', 'y', 'width', 'height'] as const)
    expect(boxOf('Framed')?.[side]).toBeCloseTo(framed?.[side] ?? 0, 0);
});

test('leaves out what is hidden or clipped, and says what is scrolled away', async () => {
  const { page, lines } = await open(`
    <p hidden>no1</p><p style="visibility:hidden">no2 <b style="visibility:visible">Peeks</b></p>
    <div style="opacity:0"><button>no3</button></div><details><summary>More</summary>no4<p>no5</p></details>
    <div style="height:0;overflow:hidden"><p>no6</p><p style="position:fixed;top:0;right:0">Escapes</p></div>
    <a href="/" style="position:absolute;top:-99px">no7</a><p style="position:fixed;top:100%">no8</p>
    <p style="position:absolute;width:1px;height:1px;overflow:hidden">no9</p><div inert>no10</div>
    <div id="list" style="height:60px;overflow:auto"><p>First</p><p style="margin:200px 0">Middle</p><p>Last</p></div>
    <button style="margin-top:2000px">Footer</button>`);
  await page.getByText('Middle').scrollIntoViewIfNeeded();
  expect((await lines()).sort()).toEqual([
    'button | Footer | below',
    'button | More',
    'text | Escapes',
    'text | First | above',
    'text | Last | below',
    'text | Middle',
    'text | Peeks',
  ]);
});

test('reads only the front modal, and the menu that it opened', async () => {
  const { page, lines } = await open(`
    <button>Behind</button><dialog id="top" aria-label="Confirm"><button>Yes</button></dialog><dialog id="under">Under</dialog>
    <div id="own" role="dialog" aria-modal="true" aria-label="Edit" hidden style="position:fixed;inset:100px">Inside</div>
    <div id="menu" role="listbox" hidden><div role="option">Red</div></div>`);
  await page.evaluate("for (const id of ['under', 'top']) document.getElementById(id).showModal()");
  expect((await lines()).sort()).toEqual(['button | Yes', 'dialog | Confirm']);
  await page.evaluate(
    "document.querySelectorAll('dialog').forEach((one) => one.remove()); own.hidden = menu.hidden = false",
  );
  expect((await lines()).sort()).toEqual(['dialog | Edit', 'item | Red', 'menu', 'text | Inside']);
});

test('keeps out passwords, cards, codes, private elements and secrets that markup splits', async () => {
  const key = madeUpStrings(3)(36);
  const { page, lines } = await open(`
    <p><label>Phrase <input id="shown" type="password" value="LEAK one"></label>
    <p><label>Number <input autocomplete="billing cc-number" value="LEAK two"></label>
    <p><label>Month <select autocomplete="cc-exp-month"><option>LEAK three</select></label>
    <p><input aria-label="Digits" autocomplete="one-time-code" value="LEAK four">
    <p><input aria-label="Dots" style="-webkit-text-security:disc" value="LEAK five">
    <div data-companion-private><span id="who">LEAK six</span><button>LEAK seven</button><input placeholder="LEAK eight"></div>
    <p><button aria-labelledby="who">Profile</button> <button>Pay <b data-companion-private aria-label="LEAK">LEAK nine</b></button>
    <x-safe><template shadowrootmode="open"><p data-companion-private><slot></slot></p></template><a href="/">LEAK ten</a></x-safe>
    <p>Run it with <b>gh</b><i>p_</i>${key.replace(/.{4}/g, '<span>$&</span>')}</p>
    <p><label>API token <input value="${madeUpStrings(4)(32, HEX)}"></label>`);
  await page.evaluate("shown.type = 'text'");
  const found = (await lines()).join('\n');
  expect(found).not.toContain('LEAK');
  expect(found).not.toContain(key.slice(8, 12));
  expect(found).not.toContain(madeUpStrings(4)(8, HEX));
  for (const kept of ['field | Phrase', 'field | Number', 'button | Pay', 'button | Profile', 'Run it with'])
    expect(found).toContain(kept);
});

test('gives a bounded tree for 10,000 elements, and still knows what the user scrolled away from', async () => {
  const rows = Array.from(
    { length: 1250 },
    (_, row) =>
      `<tr><td><span>Order ${row}</span><td><b>Shipped</b><td><a href="/${row}">Open ${row}</a><td>`,
  );
  const { page, lines } = await open(`<p>Unsaved changes</p><table>${rows.join('')}</table>`);
  expect(await lines()).toContain('link | Open 3');
  await page.getByText('Open 1200').scrollIntoViewIfNeeded();
  const found = await lines();
  expect(found).toEqual(
    expect.arrayContaining([
      'link | Open 1200',
      'link | Open 1249 | below',
      'text | Unsaved changes | above',
    ]),
  );
  expect(found.length).toBeLessThan(800);
});
