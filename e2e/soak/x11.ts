import { setTimeout as sleep } from 'node:timers/promises';
import type { Box } from '@screen-companion/pointing';
import koffi from 'koffi';
import { PATIENCE } from '../src/support/app.ts';

/** Left Control and left Meta, as evdev numbers them. */
const HOTKEY_CODES = [37, 133];
const Z_PIXMAP = 2;

/** Presses keys and reads pixels from this process, since starting a program for either would outlast what is timed. */
export function connectDisplay(name: string | undefined) {
  const [x11, xtest] = [koffi.load('libX11.so.6'), koffi.load('libXtst.so.6')];
  const display = x11.func('void *XOpenDisplay(const char *)')(name);
  const root = x11.func('unsigned long XDefaultRootWindow(void *)')(display);
  const sync = x11.func('int XSync(void *, int)');
  const getImage = x11.func(
    'void *XGetImage(void *, unsigned long, int, int, unsigned int, unsigned int, long, int)',
  );
  const getPixel = x11.func('unsigned long XGetPixel(void *, int, int)');
  const destroyImage = x11.func('int XDestroyImage(void *)');
  const fakeKey = xtest.func('int XTestFakeKeyEvent(void *, unsigned int, int, unsigned long)');

  function shows(color: number, { x, y, width, height }: Box): boolean {
    const image = getImage(display, root, x, y, width, height, -1, Z_PIXMAP);
    let found = false;
    for (let at = 0; at < width * height && !found; at++)
      found = (Number(getPixel(image, at % width, Math.floor(at / width))) & 0xffffff) === color;
    destroyImage(image);
    return found;
  }

  return {
    /** Presses the hotkey, and gives the time at which it did. */
    hold(): number {
      const atMs = performance.now();
      for (const code of HOTKEY_CODES) fakeKey(display, code, 1, 0);
      sync(display, 0);
      return atMs;
    },
    /** Gives the time at which `color` first shows in `box`. */
    async whenShown(color: number, box: Box): Promise<number> {
      const deadline = performance.now() + PATIENCE.timeout;
      while (!shows(color, box)) {
        if (performance.now() > deadline) throw new Error('The colour never showed.');
        await sleep(2);
      }
      return performance.now();
    },
    close: () => void x11.func('int XCloseDisplay(void *)')(display),
  };
}
