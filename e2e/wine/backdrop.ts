import type { Point } from '@screen-companion/pointing';
import koffi from 'koffi';

const WS_POPUP_VISIBLE = 0x9000_0000;
const WS_EX_TOPMOST = 0x8;
const SS_WHITERECT = 0x6;
/** Without it, a static control lets clicks through itself. */
const SS_NOTIFY = 0x100;
const WM_LBUTTONDOWN = 0x201;
const MOUSEEVENTF_LEFTDOWN = 0x2;
const MOUSEEVENTF_LEFTUP = 0x4;
const PM_REMOVE = 1;
const PER_MONITOR_AWARE = -3;
const SIDE = 600;

/** On Windows: a white window around a pixel, which has the focus and notices a click. */
export function openBackdrop(middle: Point) {
  const user = koffi.load('user32.dll');
  const peek = user.func('int PeekMessageW(void *message, intptr_t window, uint32_t, uint32_t, uint32_t)');
  const dispatch = user.func('intptr_t DispatchMessageW(void *message)');
  const create = user.func(
    'intptr_t CreateWindowExW(uint32_t, str16, str16, uint32_t, int, int, int, int, intptr_t, intptr_t, intptr_t, intptr_t)',
  );
  user.func('intptr_t SetThreadDpiAwarenessContext(intptr_t)')(PER_MONITOR_AWARE);
  const place = [Math.round(middle.x - SIDE / 2), Math.round(middle.y - SIDE / 2), SIDE, SIDE];
  const style = WS_POPUP_VISIBLE + SS_WHITERECT + SS_NOTIFY;
  const window = create(WS_EX_TOPMOST, 'STATIC', 'Backdrop', style, ...place, 0, 0, 0, 0);
  user.func('int SetForegroundWindow(intptr_t)')(window);

  let clicked = false;
  const message = Buffer.alloc(48);
  const pump = setInterval(() => {
    while (peek(message, 0, 0, 0, PM_REMOVE)) {
      // `MSG` starts with its window and its kind.
      clicked ||= message.readBigInt64LE(0) === BigInt(window) && message.readUInt32LE(8) === WM_LBUTTONDOWN;
      dispatch(message);
    }
  }, 20);

  return {
    foreground: user.func('intptr_t GetForegroundWindow()'),
    /** Clicks as the mouse would, on whichever window takes clicks there. */
    click({ x, y }: Point): void {
      user.func('int SetCursorPos(int, int)')(Math.round(x), Math.round(y));
      const press = user.func('void mouse_event(uint32_t, uint32_t, uint32_t, uint32_t, uintptr_t)');
      for (const flag of [MOUSEEVENTF_LEFTDOWN, MOUSEEVENTF_LEFTUP]) press(flag, 0, 0, 0, 0);
    },
    wasClicked: () => clicked,
    close(): void {
      clearInterval(pump);
      user.func('int DestroyWindow(intptr_t)')(window);
    },
  };
}
