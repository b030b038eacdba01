import { type Bitmap, type Box, imageBox } from '@screen-companion/pointing';
import { createBlockList, createRedactor, HIDDEN, type Redactor } from '@screen-companion/privacy';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import {
  type Capture,
  createSight,
  type DesktopWindow,
  PANEL_TITLE,
  type SafeFrame,
  type SightOptions,
  type TextReader,
  type TreeNode,
} from './index.ts';
import { fakeCodec, fakeReader, fakeScreen } from './testing/index.ts';

const TOKEN = ['ghp', 'q7Lm2ZxR9vTb4KwN8sYd3FhJ6cPa1UeG5oXi'].join('_');
const { signal } = new AbortController();

const line = (text: string, x: number, y: number) => ({
  text,
  box: { x, y, width: text.length * 8, height: 16 },
});
const window = (app: string, box: Box, more?: Partial<DesktopWindow>) => ({
  id: app,
  app,
  title: app,
  box,
  focused: false,
  ...more,
});
const treeOf = (...nodes: TreeNode[]) => vi.fn(async () => nodes);
const texts = (frame: SafeFrame) => frame.elements.map(({ text }) => text);
const never = <T>() => new Promise<T>(() => {});

/** Knows a secret only by the word "Passphrase" on the line before it, and only in OCR's text. */
const byLabel: Redactor = {
  redact: createRedactor().redact,
  findOnScreen: (lines) =>
    lines.map(({ text, exact }, index) =>
      !exact && lines[index - 1]?.text === 'Passphrase' ? [{ start: 0, end: text.length }] : [],
    ),
};

function setUp(options?: Partial<SightOptions>) {
  const real = fakeReader();
  const reader = { detect: vi.fn(real.detect), read: vi.fn(real.read) } satisfies TextReader;
  const blockList = createBlockList({ apps: ['Vault'] });
  const sight = createSight({
    reader,
    codec: fakeCodec(),
    redactor: createRedactor(),
    blockList,
    ...options,
  });
  return {
    sight,
    reader,
    see: (capture: Capture) => sight.read(capture, signal).whole,
    linesRead: () => reader.read.mock.calls.flatMap(([, boxes]) => boxes).length,
  };
}

/** What a reader makes of outgoing pixels. */
async function legible(pixels: Bitmap | undefined): Promise<string[]> {
  if (!pixels) throw new Error('There are no pixels.');
  const reader = fakeReader();
  const boxes = await reader.detect(pixels, { regions: [imageBox(pixels)], scale: 1, signal });
  return (await reader.read(pixels, boxes, signal)).map(({ text }) => text.trim());
}

describe('secrets', () => {
  test.each([1, 1.25, 1.5, 2])(
    'at scale %d a token is covered and the Copy button beside it stays',
    async (scale) => {
      const screen = { index: 1, x: -800, y: -200, width: 800, height: 600, scale };
      const capture = fakeScreen({ screen, lines: [line(`${TOKEN}  Copy`, -700, -100)] });
      const untouched = Buffer.from(capture.pixels.data);
      const frame = await setUp().see(capture);
      expect(frame.elements).toMatchObject([
        { text: `${HIDDEN} Copy`, secret: true, box: { x: -700, y: -100 } },
      ]);
      expect(frame.elements[0]?.words?.[1]).toMatchObject({ text: 'Copy', box: { x: -700 + 42 * 8 } });
      expect(await legible(frame.pixels)).toEqual(['Copy']);
      expect(untouched.equals(capture.pixels.data)).toBe(true);
    },
  );

  test('a crop shows no more than the frame, and one off the screen is nothing', async () => {
    const frame = await setUp().see(fakeScreen({ lines: [line(TOKEN, 100, 100), line('Save', 100, 140)] }));
    const image = await frame.image({ crop: { x: 90, y: 90, width: 200, height: 80 } });
    expect(await legible(image && { ...image, data: image.bytes })).toEqual(['Save']);
    expect(await frame.image({ crop: { x: 900, y: 0, width: 10, height: 10 } })).toBeUndefined();
  });

  test('a secret that only the tree shows is covered in the pixels and in what OCR read', async () => {
    const shown = line('garbled words', 100, 100);
    const tree = treeOf({ text: 'Key', value: TOKEN, role: 'field', box: shown.box });
    const frame = await setUp().see({ ...fakeScreen({ lines: [shown] }), tree });
    expect(frame.elements).toContainEqual(
      expect.objectContaining({ text: 'Key', value: HIDDEN, secret: true }),
    );
    expect(JSON.stringify(frame.elements)).not.toContain('garbled');
    expect(await legible(frame.pixels)).toEqual([]);
  });

  test('a secret that only OCR shows is hidden in the tree too', async () => {
    const tree = treeOf({
      text: 'It is swordfish now',
      role: 'item',
      box: { x: 0, y: 120, width: 400, height: 16 },
    });
    const lines = [line('Passphrase', 100, 100), line('sw0rdfish', 100, 120)];
    const frame = await setUp({ redactor: byLabel }).see({ ...fakeScreen({ lines }), tree });
    expect(texts(frame)).toContain(`It is ${HIDDEN} now`);
  });

  test('a terminal with a secret in its value loses only the secret', async () => {
    const rows = ['npm run build', 'echo token', 'misread-beyond-help', 'exit code 0'];
    const value = rows.with(2, TOKEN).join('\n');
    const tree = treeOf({
      text: 'Terminal',
      value,
      role: 'field',
      box: { x: 0, y: 0, width: 800, height: 300 },
    });
    const frame = await setUp().see({
      ...fakeScreen({ lines: rows.map((row, at) => line(row, 8, 8 + at * 24)) }),
      tree,
    });
    expect(await legible(frame.pixels)).toEqual(rows.toSpliced(2, 1));
  });

  test('a private field keeps its name, and a private area keeps nothing', async () => {
    const [pin, diary] = [line('4711', 100, 100), line('dear diary', 100, 200)];
    const tree = treeOf(
      { ...pin, text: 'Door', value: pin.text, role: 'field', private: true },
      { ...diary, role: 'text', private: true },
      { ...diary, role: 'link' },
    );
    const frame = await setUp().see({ ...fakeScreen({ lines: [pin, diary] }), tree });
    expect(texts(frame)).toContain('Door');
    expect(JSON.stringify(frame.elements)).not.toMatch(/4711|diary/);
    expect(await legible(frame.pixels)).toEqual([]);
  });

  test('a window title is redacted', async () => {
    const windows = [window('Editor', { x: 0, y: 0, width: 9, height: 9 }, { title: TOKEN, focused: true })];
    expect((await setUp().see(fakeScreen({ lines: [], windows }))).window?.title).toBe(HIDDEN);
  });
});

describe('a screen that cannot be read gives no frame', () => {
  const capture = fakeScreen({ lines: [line('Save', 0, 0)] });

  test('with no reader', async () => {
    const { whole, front } = setUp({ reader: undefined }).sight.read(capture, signal);
    await expect(whole).rejects.toMatchObject({ code: 'no_reader' });
    await expect(front).rejects.toMatchObject({ code: 'no_reader' });
  });

  test('when the reader fails or skips a line, and the next look works', async () => {
    const { see, reader } = setUp();
    reader.read.mockRejectedValueOnce(new Error('out of memory')).mockResolvedValueOnce([]);
    await expect(see(capture)).rejects.toMatchObject({ code: 'unreadable_screen' });
    await expect(see(capture)).rejects.toMatchObject({ code: 'unreadable_screen' });
    expect(texts(await see(capture))).toEqual(['Save']);
  });

  test('when a tree that stands in for OCR fails', async () => {
    const tree = () => Promise.reject(new Error('detached'));
    await expect(setUp().see({ ...capture, tree, treeIsComplete: true })).rejects.toThrow('detached');
  });

  test('when its pixels do not match its size', async () => {
    const pixels = { ...capture.pixels, width: 801 };
    await expect(setUp().see({ ...capture, pixels })).rejects.toMatchObject({ code: 'bad_capture' });
  });
});

describe('the tree', () => {
  test('wins where OCR has the same thing, and OCR keeps the rest, in reading order', async () => {
    const lines = [line('Help', 300, 102), line('Biling plan', 100, 100), line('Account', 100, 20)];
    const tree = treeOf({
      text: 'Billing plan',
      role: 'link',
      box: { x: 96, y: 96, width: 100, height: 24 },
    });
    expect((await setUp().see({ ...fakeScreen({ lines }), tree })).elements).toMatchObject([
      { text: 'Account', source: 'ocr' },
      {
        role: 'link',
        source: 'accessibility',
        words: [{ text: 'Billing' }, { text: 'plan', box: { x: 156 } }],
      },
      { text: 'Help', source: 'ocr' },
    ]);
  });

  test('needs no reader when it is complete, or when there are no pixels', async () => {
    const { see } = setUp({ reader: undefined });
    const tree = treeOf({ ...line(TOKEN, 0, 0), role: 'text' });
    const capture = fakeScreen({ lines: [line(TOKEN, 0, 0)] });
    expect(await legible((await see({ ...capture, tree, treeIsComplete: true })).pixels)).toEqual([]);
    const bare = await see({ screen: capture.screen, tree });
    expect([texts(bare), await bare.image()]).toEqual([[HIDDEN], undefined]);
  });

  test('does not hold up a read when it is slow, and serves the next looks once it has come', async () => {
    const { see } = setUp();
    const lines = [line('Save', 0, 0), line('Undo', 0, 100)];
    let arrive = (_: TreeNode[]) => {};
    const late = new Promise<TreeNode[]>((resolve) => {
      arrive = resolve;
    });
    expect((await see({ ...fakeScreen({ lines }), tree: () => late })).elements[0]?.role).toBe('text');
    arrive(lines.map((shown) => ({ ...shown, role: 'button' })));
    const next = await see({ ...fakeScreen({ lines: lines.with(1, line('Redo', 0, 100)) }), tree: never });
    expect(next.elements).toMatchObject([{ role: 'button' }, { text: 'Redo', role: 'text' }]);
  });
});

describe('windows', () => {
  const vault = window('Vault', { x: 0, y: 0, width: 400, height: 300 }, { title: 'My savings account' });
  const editor = window('Editor', { x: 200, y: 0, width: 400, height: 300 }, { focused: true });
  const lines = [line('hunter', 20, 20), line('Save', 220, 20), line('My savings acc…', 20, 580)];

  test('the visible part of a half-covered blocked window is covered, and its title in the task bar', async () => {
    const frame = await setUp().see(fakeScreen({ lines, windows: [editor, vault] }));
    expect(frame.masks[0]).toEqual({ reason: 'blocked', box: { ...vault.box, width: 200 } });
    expect(await legible(frame.pixels)).toEqual(['Save']);
    expect(texts(frame)).toEqual(['Save', HIDDEN]);
  });

  test('a see-through window hides nothing of a blocked one', async () => {
    const frame = await setUp().see(fakeScreen({ lines, windows: [{ ...editor, seeThrough: true }, vault] }));
    expect(frame.masks[0]?.box).toEqual(vault.box);
  });

  test('a focused blocked window gives no title, and its tree is never asked for', async () => {
    const { see, sight } = setUp();
    const capture = { ...fakeScreen({ lines, windows: [{ ...vault, focused: true }] }), tree: treeOf() };
    expect((await see(capture)).window).toBeUndefined();
    expect(capture.tree).not.toHaveBeenCalled();
    expect(sight.isFocusBlocked(capture)).toBe(true);
  });

  test('our own panel is covered, and the window behind it is the front one', async () => {
    const panel = window('Browser', vault.box, { title: `${PANEL_TITLE} - Browser`, focused: true });
    const frame = await setUp().see(fakeScreen({ lines, windows: [panel, { ...editor, focused: false }] }));
    expect(frame.masks).toEqual([{ reason: 'companion', box: vault.box }]);
    expect(frame.window?.app).toBe('Editor');
  });

  test('a covered area gives neither pixels nor nodes', async () => {
    const tree = treeOf({ ...line('hunter', 20, 20), role: 'text' });
    const frame = await setUp().see({
      ...fakeScreen({ lines: lines.slice(0, 2) }),
      tree,
      covered: [vault.box],
    });
    expect([texts(frame), await legible(frame.pixels)]).toEqual([[], []]);
  });
});

describe('our overlay', () => {
  const overlaid = [{ x: 90, y: 118, width: 200, height: 20 }];
  const withCaption = { ...fakeScreen({ lines: [line('Click here', 100, 120)] }), overlaid };

  test('is replaced by what was last seen there', async () => {
    const { see } = setUp();
    await see(fakeScreen({ lines: [line('Save', 100, 120)] }));
    expect(await legible((await see(withCaption)).pixels)).toEqual(['Save']);
  });

  test('is covered for as long as nothing has been seen there', async () => {
    const { see } = setUp();
    await see(withCaption);
    expect(await see(withCaption)).toMatchObject({
      elements: [],
      masks: [{ reason: 'companion', box: overlaid[0] }],
    });
  });

  test('does not bring back a secret whose label has gone', async () => {
    const { see } = setUp({ redactor: byLabel });
    await see(fakeScreen({ lines: [line('Passphrase', 100, 90), line('swordfish', 100, 120)] }));
    await see(withCaption);
    const frame = await see(withCaption);
    expect([texts(frame), await legible(frame.pixels)]).toEqual([[HIDDEN], []]);
  });
});

describe('the front window', () => {
  const windows = [window('Editor', { x: 400, y: 300, width: 400, height: 300 }, { focused: true })];

  test('is read first, and what is unread or might have an unread label is covered', async () => {
    const { sight, see, reader } = setUp({ redactor: byLabel });
    const known = [line('swordfish', 20, 40)];
    await see(fakeScreen({ lines: known }));
    reader.read.mockImplementationOnce(fakeReader().read).mockImplementationOnce(never);
    const lines = [line('Passphrase', 20, 20), ...known, line('Save', 500, 500)];
    const frame = (await sight.read(fakeScreen({ lines, windows }), signal).front)();
    expect(texts(frame)).toEqual(['Save']);
    expect(await legible(frame.pixels)).toEqual(['Save']);
    expect(frame.masks.map(({ reason }) => reason)).toEqual(['unread', 'unread']);
  });

  test('is read with a label that lies just outside it', async () => {
    const { sight, reader } = setUp({
      redactor: { ...byLabel, findOnScreen: (all) => byLabel.findOnScreen(all.toReversed()).toReversed() },
    });
    reader.read.mockImplementationOnce(fakeReader().read).mockImplementationOnce(never);
    const lines = [line('Passphrase', 500, 280), line('swordfish', 500, 302), line('Other', 0, 0)];
    const frame = (await sight.read(fakeScreen({ lines, windows }), signal).front)();
    expect(await legible(frame.pixels)).not.toContain('swordfish');
  });
});

describe('memory', () => {
  const rows = (from: number, count: number, x = 200) =>
    Array.from({ length: count }, (_, at) => line(`Row number ${from + at} of the list`, x, at * 24));
  const detectedArea = ({ detect }: ReturnType<typeof setUp>['reader']) =>
    detect.mock.lastCall?.[1].regions.reduce((sum, { width, height }) => sum + width * height, 0);

  test('an unchanged screen is neither read nor encoded again', async () => {
    const { see, reader } = setUp();
    const first = await see(fakeScreen({ lines: [line(TOKEN, 0, 0)] }));
    const second = await see({ ...fakeScreen({ lines: [line(TOKEN, 0, 0)] }), mouse: { x: 5, y: 5 } });
    expect(await second.image()).toBe(await first.image());
    expect(reader.detect).toHaveBeenCalledTimes(1);
  });

  test('"5+2" becoming "9+4" is seen, even in the same buffer, by reading that line alone', async () => {
    const { see, reader, linesRead } = setUp();
    const capture = fakeScreen({ lines: [...rows(0, 20), line('5+2', 20, 300)] });
    await see(capture);
    capture.pixels.data.set(fakeScreen({ lines: [...rows(0, 20), line('9+4', 20, 300)] }).pixels.data);
    expect(texts(await see(capture))).toContain('9+4');
    expect(linesRead()).toBe(22);
    expect(detectedArea(reader)).toBeLessThan(0.02 * 800 * 600);
  });

  test('a pane that scrolls beside a still one is detected only where it shows new lines', async () => {
    const { see, reader, linesRead } = setUp();
    const side = [line('Inbox', 10, 10), line('Drafts', 10, 200)];
    await see(fakeScreen({ lines: [...side, ...rows(0, 25)] }));
    expect((await see(fakeScreen({ lines: [...side, ...rows(3, 25)] }))).elements).toHaveLength(27);
    expect(linesRead()).toBe(30);
    expect(detectedArea(reader)).toBeLessThan(0.1 * 800 * 600);
  });

  test('after any edits and scrolls, a frame is the same as one read afresh', async () => {
    const row = fc.record({
      words: fc.array(fc.constantFrom('ab ', 'cdef ', 'x ', `${TOKEN} `), { maxLength: 3 }),
      x: fc.nat(2),
    });
    const edit = fc.record({ at: fc.nat(19), row, scroll: fc.constantFrom(0, 0, 7, 18, 54, 61) });
    const property = fc.asyncProperty(
      fc.array(row, { minLength: 20, maxLength: 20 }),
      fc.array(edit, { maxLength: 4 }),
      async (page, edits) => {
        const { see } = setUp();
        const edited = [...page];
        for (const { at, row, scroll } of edits) {
          edited[at] = row;
          const lines = edited.map(({ words, x }, index) =>
            line(words.join(''), 60 + x * 8, index * 18 - scroll),
          );
          const capture = fakeScreen({
            lines: [line('Menu', 4, 100), ...lines],
            size: { width: 500, height: 250 },
          });
          const [kept, fresh] = [await see(capture), await setUp().see(capture)];
          expect([kept.elements, kept.masks]).toEqual([fresh.elements, fresh.masks]);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('a cancelled read keeps the lines it finished, and does not hold up the next', async () => {
    const { sight, see, reader, linesRead } = setUp();
    const capture = fakeScreen({ lines: [...rows(0, 20), ...rows(20, 20, 500)] });
    const turn = new AbortController();
    reader.read.mockImplementationOnce(fakeReader().read).mockImplementationOnce(() => {
      turn.abort();
      return never();
    });
    await expect(sight.read(capture, turn.signal).whole).rejects.toMatchObject({ name: 'AbortError' });
    reader.read.mockClear();
    expect((await see(capture)).elements).toHaveLength(40);
    expect([reader.detect.mock.calls.length, linesRead()]).toEqual([1, 8]);
  });

  test('a line seen before is not read again, until it is forgotten or crowded out', async () => {
    const { sight, see, linesRead } = setUp();
    const readsSave = async (x: number) => {
      const before = linesRead();
      await see(fakeScreen({ lines: [line('Save', x, 0)] }));
      return linesRead() > before;
    };
    expect([await readsSave(0), await readsSave(300)]).toEqual([true, false]);
    sight.forget();
    expect(await readsSave(300)).toBe(true);
    const tiny = (at: number) => ({
      text: `${at}`,
      box: { x: (at % 80) * 10, y: Math.floor(at / 80) * 4, width: 8, height: 2 },
    });
    await see(fakeScreen({ lines: Array.from({ length: 3100 }, (_, at) => tiny(at)) }));
    expect(await readsSave(0)).toBe(true);
  });
});

test('the mouse ring is drawn only when asked for, around the mouse, in a reduced picture', async () => {
  const frame = await setUp().see({ ...fakeScreen({ lines: [] }), mouse: { x: 400, y: 300 } });
  const greenAt = async (x: number, markMouse: boolean) =>
    (await frame.image({ maxSide: 400, markMouse }))?.bytes[(150 * 400 + x) * 4 + 1];
  expect([await greenAt(216, true), await greenAt(200, true), await greenAt(216, false)]).toEqual([
    0, 255, 255,
  ]);
});
