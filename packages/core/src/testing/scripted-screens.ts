import type { Box, Size } from '@screen-companion/pointing';
import type { Capture } from '@screen-companion/vision';
import { fakeScreen } from '@screen-companion/vision/testing';
import type { Screens, Selection } from '../ports/index.ts';
import { failIfTold } from './scripted-audio.ts';

const SCREEN = { index: 0, x: 0, y: 0, width: 800, height: 600, scale: 1 };
const CHARACTER = { width: 7, height: 14 };
const ROW_PITCH = 40;

/** One window that fills the screen. A line is its text alone, a row below the last, or with its own corner. */
export interface Page {
  lines: readonly (string | { text: string; x: number; y: number })[];
  app?: string;
  title?: string;
  /** Default: the app's name. */
  windowId?: string;
  /** Default: 800 by 600. A test that looks thousands of times is quicker with less. */
  size?: Size;
}

/** A capture of a page, which `fakeReader` can read. */
export function captureOf(
  { lines, app = 'Browser', title = 'Page', windowId = app, size }: Page,
  screen = { ...SCREEN, ...size },
): Capture {
  const placed = lines.map((line, row) => {
    const { text, x, y } = typeof line === 'string' ? { text: line, x: 20, y: 20 + row * ROW_PITCH } : line;
    const box: Box = {
      x: screen.x + x,
      y: screen.y + y,
      width: text.length * CHARACTER.width,
      height: CHARACTER.height,
    };
    return { text, box };
  });
  return fakeScreen({
    lines: placed,
    screen,
    windows: [{ id: windowId, app, title, box: screen, focused: true }],
  });
}

/** Screens that show whatever they were last told to. */
export function scriptedScreens(first: Page = { lines: [] }) {
  const screens = {
    failNext: undefined as Error | undefined,
    captures: [captureOf(first)],
    captureCount: 0,
    selected: undefined as string | undefined,
    show(page: Page) {
      screens.captures = [captureOf(page)];
    },
    async capture({ pixels }: { pixels: boolean }) {
      screens.captureCount++;
      failIfTold(screens);
      return screens.captures.map((capture) => (pixels ? capture : { ...capture, pixels: undefined }));
    },
    async selection(): Promise<Selection | undefined> {
      return screens.selected === undefined ? undefined : { text: screens.selected, source: 'ax_selection' };
    },
  };
  return screens satisfies Screens;
}
