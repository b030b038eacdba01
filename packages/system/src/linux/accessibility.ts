import { setTimeout as sleep } from 'node:timers/promises';
import type { Selection } from '@screen-companion/core';
import { isWayland } from '../display.ts';
import type { NativeWindow } from '../screen/survey.ts';
import type { Accessibility } from '../tree/accessible.ts';
import { type Atspi, connectAtspi, STATE } from './atspi.ts';
import { findInside, shownSelection } from './atspi-selection.ts';
import { ROLE, treeOf } from './atspi-tree.ts';
import type { Ref } from './dbus.ts';
import { readPrimary } from './primary-selection.ts';
import { connectX11, type X11 } from './x11-connection.ts';

/** How long Chromium is given to build a page's tree, the first time that it is asked. */
const WAKE = { polls: 12, everyMs: 60 };

/** Chromium builds no tree until it is asked what only a screen reader would ask. */
async function wake(atspi: Atspi, root: Ref): Promise<void> {
  if ((await atspi.property(root, 'Application', 'ToolkitName')) !== 'Chromium') return;
  const asked = [root, ...(await atspi.children(root))].flatMap((ref) =>
    ['GetAttributes', 'GetRelationSet'].map((method) => atspi.call(ref, `Accessible.${method}`)),
  );
  await Promise.allSettled(asked);
  for (let poll = 0; poll < WAKE.polls; poll++) {
    const documents = await findInside(atspi, root, { role: ROLE.webDocument }).catch(() => []);
    const contents = await Promise.all(documents.map((document) => atspi.children(document)));
    if (contents.some((children) => children.length > 0)) return;
    await sleep(WAKE.everyMs);
  }
}

/** PRIMARY belongs to a program, not a window, and outlives the highlight. With one window it is at least that one's. */
async function isOnlyWindow(x: X11, window: number): Promise<boolean> {
  const all = await x.numbers(x.root, '_NET_CLIENT_LIST');
  return all.filter((each) => x.makerOf(each) === x.makerOf(window)).length === 1;
}

const squeeze = (text: string) => text.replace(/\s+/g, '');

/** AT-SPI, and X11's PRIMARY selection. Without the bus there is no tree, and PRIMARY still works. */
export async function openLinuxAccessibility(): Promise<Accessibility> {
  const connecting = connectAtspi();
  const atspi = await connecting.catch(() => undefined);
  const woken = new Map<string, Promise<void>>();
  let x11: Promise<X11> | undefined;

  async function frameOf(bus: Atspi, { pid, title }: NativeWindow): Promise<Ref | undefined> {
    const roots = (await bus.applications()).filter((app) => app.pid === pid).map(({ root }) => root);
    const lists = roots.map(async (root) => {
      if (!woken.has(root[0])) woken.set(root[0], wake(bus, root));
      await woken.get(root[0]);
      return bus.children(root);
    });
    const described = (await Promise.all(lists)).flat().map(async (frame) => {
      const [name, has] = await Promise.all([bus.name(frame), bus.states(frame)]);
      // Chromium adds its profile's name to the title.
      return { frame, named: name.startsWith(title), active: has(STATE.active) };
    });
    const frames = await Promise.all(described);
    const named = frames.filter((each) => each.named);
    return (named.length === 1 ? named[0] : frames.find(({ active }) => active))?.frame;
  }

  async function selection(window: NativeWindow): Promise<Selection | undefined> {
    const frame = atspi && (await frameOf(atspi, window));
    const shown = atspi && frame && (await shownSelection(atspi, frame));
    if (shown?.text === '') return undefined;
    const fromTree = shown?.whole ? ({ text: shown.text, source: 'ax_selection' } as const) : undefined;
    if (isWayland()) return fromTree;
    x11 ??= connectX11();
    const x = await x11;
    const text = await readPrimary(x, Number(window.id));
    if (text === undefined) return fromTree;
    // PRIMARY has the exact white space, so it wins where the two agree.
    const current = fromTree
      ? squeeze(text) === squeeze(fromTree.text)
      : await isOnlyWindow(x, Number(window.id));
    // A password field puts its bullets there.
    return current && !/^[•●*]+$/.test(text) ? { text, source: 'primary_selection' } : fromTree;
  }

  return {
    async countApps() {
      const bus = await connecting;
      if (!bus.enabled) throw new Error('it is switched off, so Chromium and Qt apps say nothing');
      return (await bus.applications()).length;
    },
    async open(window, scale) {
      const frame = atspi && (await frameOf(atspi, window));
      return atspi && frame && window.rect && treeOf(atspi, frame, window.rect, scale);
    },
    selection,
  };
}
