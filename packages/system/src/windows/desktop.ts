import { win32 } from 'node:path';
import koffi from 'koffi';
import { grabMonitor, listMonitors } from '../screen/screenshots.ts';
import { type Desktop, type NativeWindow, noWindowList, type Rect } from '../screen/survey.ts';
import { user32 } from './user32.ts';

const GWL_EXSTYLE = -20;
const WS_EX_TRANSPARENT = 0x20;
const WS_EX_TOOLWINDOW = 0x80;
const WS_EX_LAYERED = 0x80000;
const DWMWA_EXTENDED_FRAME_BOUNDS = 9;
const DWMWA_CLOAKED = 14;
const PROCESS_QUERY_LIMITED_INFORMATION = 0x1000;
/** Room for a title or a program's path. */
const MAX_CHARS = 1024;

const kernel32 = koffi.load('kernel32.dll');
const visitor = koffi.pointer(koffi.proto('__stdcall', null, 'int', ['intptr_t', 'intptr_t']));
const enumWindows = user32.func('__stdcall', 'EnumWindows', 'int', [visitor, 'intptr_t']);
const isVisible = user32.func('int __stdcall IsWindowVisible(intptr_t)');
const isMinimized = user32.func('int __stdcall IsIconic(intptr_t)');
const foreground = user32.func('intptr_t __stdcall GetForegroundWindow()');
const windowLong = user32.func('int32_t __stdcall GetWindowLongW(intptr_t, int)');
const windowRect = user32.func('int __stdcall GetWindowRect(intptr_t, void *)');
const windowText = user32.func('int __stdcall GetWindowTextW(intptr_t, void *, int)');
const windowProcess = user32.func('uint32_t __stdcall GetWindowThreadProcessId(intptr_t, _Out_ uint32_t *)');
const cursorPosition = user32.func('int __stdcall GetCursorPos(void *)');
const openProcess = kernel32.func('intptr_t __stdcall OpenProcess(uint32_t, int, uint32_t)');
const closeHandle = kernel32.func('int __stdcall CloseHandle(intptr_t)');
const programPath = kernel32.func(
  'int __stdcall QueryFullProcessImageNameW(intptr_t, uint32_t, void *, _Inout_ uint32_t *)',
);
const windowAttribute = koffi
  .load('dwmapi.dll')
  .func('int32_t __stdcall DwmGetWindowAttribute(intptr_t, uint32_t, void *, uint32_t)');

const text = Buffer.alloc(2 * MAX_CHARS);

function programName(pid: number): string {
  const handle = openProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, pid);
  if (!handle) return '';
  const length: [number] = [MAX_CHARS];
  const found = programPath(handle, 0, text, length);
  closeHandle(handle);
  return found ? win32.parse(text.toString('utf16le', 0, 2 * length[0])).name : '';
}

/** Windows on other virtual desktops, and suspended Store apps, are "visible" but cloaked. */
function isCloaked(handle: number): boolean {
  const cloaked = new Uint32Array(1);
  return windowAttribute(handle, DWMWA_CLOAKED, cloaked, cloaked.byteLength) === 0 && cloaked[0] !== 0;
}

/** The frame as it is drawn; GetWindowRect adds the clear border that resizes it. */
function frameOf(handle: number): Rect {
  const edges = new Int32Array(4);
  if (windowAttribute(handle, DWMWA_EXTENDED_FRAME_BOUNDS, edges, edges.byteLength))
    windowRect(handle, edges);
  const [x = 0, y = 0, right = 0, bottom = 0] = edges;
  return { x, y, width: right - x, height: bottom - y };
}

function describe(handle: number, front: number): NativeWindow[] {
  if (!isVisible(handle) || isMinimized(handle) || isCloaked(handle)) return [];
  const style = windowLong(handle, GWL_EXSTYLE);
  const pid: [number] = [0];
  windowProcess(handle, pid);
  const app = programName(pid[0]);
  const clickThrough = style & WS_EX_TRANSPARENT && style & WS_EX_LAYERED;
  if (clickThrough && app === win32.parse(process.execPath).name) return [];
  const title = text.toString('utf16le', 0, 2 * windowText(handle, text, MAX_CHARS));
  const seeThrough = Boolean(style & (WS_EX_LAYERED | WS_EX_TOOLWINDOW)) || !title;
  return [
    {
      id: String(handle),
      pid: pid[0],
      app,
      title,
      rect: frameOf(handle),
      focused: handle === front,
      seeThrough,
    },
  ];
}

/** Win32, in physical pixels. The capture library's own list leaves out title bars and pop-ups. */
export const desktop: Desktop = {
  monitors: async () => listMonitors('pixels'),
  async windows() {
    const handles: number[] = [];
    if (!enumWindows((handle: number) => handles.push(handle), 0)) throw noWindowList('Windows gave no list');
    const front = foreground();
    return handles.flatMap((handle) => describe(handle, front));
  },
  async mouse() {
    const position = new Int32Array(2);
    const found = cursorPosition(position);
    const [x = 0, y = 0] = position;
    return found ? { x, y } : undefined;
  },
  grab: grabMonitor,
};
