import { HIDDEN } from '@screen-companion/privacy';
import { describe, expect, test } from 'vitest';
import { PANEL_TITLE } from './index.ts';
import { byLabel, legible, line, never, setUp, signal, texts, treeOf, window } from './sight.fixture.ts';
import { fakeReader, fakeScreen } from './testing/index.ts';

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

  test('is replaced by what is beneath it now, where that is known', async () => {
    const { see } = setUp();
    await see(fakeScreen({ lines: [line('Save', 100, 120)] }));
    const { pixels: beneath } = fakeScreen({
      size: { width: 200, height: 20 },
      lines: [line('Send', 10, 2)],
    });
    const frame = await see({ ...withCaption, overlaid: overlaid.map((area) => ({ ...area, beneath })) });
    expect([texts(frame), await legible(frame.pixels)]).toEqual([['Send'], ['Send']]);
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
