import { failure } from '@screen-companion/errors';
import koffi from 'koffi';
import { type NativeWindow, type OpenBackend, type Picture, WINDOW_TITLE } from './backend.ts';

const WS_POPUP = 0x8000_0000;
const WS_EX_TOPMOST = 0x8;
const WS_EX_TRANSPARENT = 0x20;
const WS_EX_TOOLWINDOW = 0x80;
const WS_EX_LAYERED = 0x8_0000;
const WS_EX_NOACTIVATE = 0x800_0000;
const STYLE = WS_EX_TOPMOST | WS_EX_TRANSPARENT | WS_EX_TOOLWINDOW | WS_EX_LAYERED | WS_EX_NOACTIVATE;
const HWND_TOPMOST = -1;
const SWP_NOSIZE = 0x1;
const SWP_NOMOVE = 0x2;
const SWP_NOZORDER = 0x4;
const SWP_NOACTIVATE = 0x10;
const SWP_SHOWWINDOW = 0x40;
const ULW_ALPHA = 2;
const PM_REMOVE = 1;
const DIB_RGB_COLORS = 0;
/** `BLENDFUNCTION`: source over, no flags, fully opaque, with each pixel's own alpha. */
const BLEND = Uint8Array.of(0, 0, 255, 1);
/** `MSG` on 64-bit Windows, where it is largest. */
const MESSAGE_BYTES = 48;
/** Coordinates are physical pixels. Version 2 differs only for frames, dialogs and child windows, and needs a later Windows. */
const DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE = -3;

/** Handles are passed as integers, and `POINT` and `SIZE` as pairs of them. */
function loadSystem() {
  const user = koffi.load('user32.dll');
  const gdi = koffi.load('gdi32.dll');
  return {
    disableIme: koffi.load('imm32.dll').func('int __stdcall ImmDisableIME(uint32_t thread)'),
    lastError: koffi.load('kernel32.dll').func('uint32_t __stdcall GetLastError()'),
    setDpiAwareness: user.func('intptr_t __stdcall SetThreadDpiAwarenessContext(intptr_t context)'),
    createWindow: user.func(
      'intptr_t __stdcall CreateWindowExW(uint32_t exStyle, str16 kind, str16 title, uint32_t style, int x, int y, int width, int height, intptr_t parent, intptr_t menu, intptr_t instance, void *param)',
    ),
    updateWindow: user.func(
      'int __stdcall UpdateLayeredWindow(intptr_t window, intptr_t target, void *at, void *size, intptr_t source, void *from, uint32_t key, void *blend, uint32_t flags)',
    ),
    placeWindow: user.func(
      'int __stdcall SetWindowPos(intptr_t window, intptr_t after, int x, int y, int width, int height, uint32_t flags)',
    ),
    destroyWindow: user.func('int __stdcall DestroyWindow(intptr_t window)'),
    foregroundWindow: user.func('intptr_t __stdcall GetForegroundWindow()'),
    cursorPosition: user.func('int __stdcall GetCursorPos(void *point)'),
    peekMessage: user.func(
      'int __stdcall PeekMessageW(void *message, intptr_t window, uint32_t first, uint32_t last, uint32_t remove)',
    ),
    dispatchMessage: user.func('intptr_t __stdcall DispatchMessageW(void *message)'),
    createContext: gdi.func('intptr_t __stdcall CreateCompatibleDC(intptr_t context)'),
    createBitmap: gdi.func(
      'intptr_t __stdcall CreateDIBSection(intptr_t context, void *info, uint32_t usage, _Out_ void **bits, intptr_t section, uint32_t offset)',
    ),
    selectObject: gdi.func('intptr_t __stdcall SelectObject(intptr_t context, intptr_t object)'),
    deleteObject: gdi.func('int __stdcall DeleteObject(intptr_t object)'),
  };
}

/** Layered tool windows that are topmost, never activated, and transparent to the mouse. */
export const openBackend: OpenBackend = async (onCovered) => {
  const system = loadSystem();
  system.setDpiAwareness(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE);
  // An input method adds a hidden window, which would hold up other programs' broadcasts while nothing is pumped.
  system.disableIme(0);
  const context = system.createContext(0);
  const message = Buffer.alloc(MESSAGE_BYTES);
  let foreground = system.foregroundWindow();

  function checked<T>(result: T): T {
    if (result) return result;
    throw failure(
      'overlay_refused',
      `Windows refused to show the pointer (error ${system.lastError()}).`,
      'Start Screen Companion from your own desktop, not from a service.',
    );
  }

  function paint(window: number, x: number, y: number, { width, height, data }: Picture) {
    // `BITMAPINFOHEADER`: its size, a negative height for rows from the top, one plane of 32 bits, no compression.
    const header = Int32Array.of(40, width, -height, 1 | (32 << 16), 0, 0, 0, 0, 0, 0);
    const bits = [null];
    const bitmap = checked(system.createBitmap(context, header, DIB_RGB_COLORS, bits, 0, 0));
    new Uint8Array(koffi.view(bits[0], data.length)).set(data);
    const previous = system.selectObject(context, bitmap);
    const size = Int32Array.of(width, height);
    checked(
      system.updateWindow(
        window,
        0,
        Int32Array.of(x, y),
        size,
        context,
        Int32Array.of(0, 0),
        0,
        BLEND,
        ULW_ALPHA,
      ),
    );
    system.selectObject(context, previous);
    system.deleteObject(bitmap);
  }

  function openWindow(): NativeWindow {
    // A built-in class needs no window procedure of ours.
    const window = checked(
      system.createWindow(STYLE, 'STATIC', WINDOW_TITLE, WS_POPUP, 0, 0, 1, 1, 0, 0, 0, null),
    );
    const keepsFocus = SWP_NOSIZE | SWP_NOACTIVATE;
    return {
      show({ x, y }, picture) {
        if (picture) paint(window, x, y, picture);
        system.placeWindow(window, 0, x, y, 0, 0, keepsFocus | SWP_NOZORDER | SWP_SHOWWINDOW);
      },
      raise: () => system.placeWindow(window, HWND_TOPMOST, 0, 0, 0, 0, keepsFocus | SWP_NOMOVE),
      close: () => system.destroyWindow(window),
    };
  }

  return {
    units: 'pixels',
    openWindow,
    async mouse() {
      const point = new Int32Array(2);
      // It fails while the lock screen or an elevation prompt is up.
      if (!system.cursorPosition(point)) return undefined;
      const [x = 0, y = 0] = point;
      return { x, y };
    },
    async flush() {},
    pump() {
      while (system.peekMessage(message, 0, 0, 0, PM_REMOVE)) system.dispatchMessage(message);
      // A full-screen app or the taskbar can be topmost too, and rises above us when it is activated.
      const before = foreground;
      foreground = system.foregroundWindow();
      if (foreground !== before) onCovered();
    },
  };
};
