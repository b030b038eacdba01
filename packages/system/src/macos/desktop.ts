import { basename } from 'node:path';
import { failure } from '@screen-companion/errors';
import koffi from 'koffi';
import { permissionFix } from '../permissions.ts';
import { grabMonitor, listMonitors } from '../screen/screenshots.ts';
import { type Desktop, type NativeWindow, noWindowList } from '../screen/survey.ts';
import { classNamed, framework, type Id, method, nsString, release, withPool } from './foundation.ts';
import { mayCapture, workspace } from './settings.ts';

/** kCGWindowListOptionOnScreenOnly | kCGWindowListExcludeDesktopElements */
const ON_SCREEN = 1 | 16;

/** One entry of CGWindowListCopyWindowInfo. */
interface WindowInfo {
  kCGWindowNumber: number;
  kCGWindowOwnerPID: number;
  kCGWindowLayer: number;
  kCGWindowAlpha: number;
  kCGWindowBounds: { X: number; Y: number; Width: number; Height: number };
  kCGWindowOwnerName?: string;
  kCGWindowName?: string;
}

const graphics = framework('CoreGraphics');
const copyWindowInfo = graphics.func(
  'void *CGWindowListCopyWindowInfo(uint32_t option, uint32_t relativeTo)',
);
const createEvent = graphics.func('void *CGEventCreate(void *source)');
const locationOf = graphics.func('CGEventGetLocation', koffi.struct({ x: 'double', y: 'double' }), [
  'void *',
]);
const toJson = method<Id>('dataWithJSONObject:options:error:', 'void *', [
  'void *',
  'unsigned long',
  'void *',
]);
const isJson = method<boolean>('isValidJSONObject:', 'bool', ['void *']);
const lengthOf = method<number>('length', 'unsigned long');
const copyBytes = method<void>('getBytes:length:', 'void', ['void *', 'unsigned long']);
const objectForKey = method<Id>('objectForKey:', 'void *', ['void *']);
const intValue = method<number>('intValue', 'int');
// Its successor, frontmostApplication, never changes in a process with no run loop.
const activeApplication = method<Id>('activeApplication', 'void *');
const sharedWorkspace = workspace();

function readWindowInfo(): WindowInfo[] {
  const list: Id = copyWindowInfo(ON_SCREEN, 0);
  if (!list) throw noWindowList('macOS gave no list');
  const serializer = classNamed('NSJSONSerialization');
  const data = isJson(serializer, list) ? toJson(serializer, list, 0, null) : null;
  release(list);
  if (!data) throw noWindowList('its list could not be read');
  const bytes = Buffer.alloc(lengthOf(data));
  copyBytes(data, bytes, bytes.length);
  return JSON.parse(bytes.toString());
}

function listWindows(): NativeWindow[] {
  const frontPid = intValue(
    objectForKey(activeApplication(sharedWorkspace), nsString('NSApplicationProcessIdentifier')),
  );
  const isOverlay = (info: WindowInfo) =>
    info.kCGWindowLayer > 0 && info.kCGWindowOwnerName === basename(process.execPath);
  const shown = readWindowInfo().filter((info) => info.kCGWindowAlpha > 0 && !isOverlay(info));
  // An app's link previews and full-screen toolbars are untitled windows in front of its real one.
  const own = shown.filter((info) => info.kCGWindowOwnerPID === frontPid && info.kCGWindowLayer === 0);
  const front = own.find((info) => info.kCGWindowName) ?? own[0];
  return shown.map((info) => {
    const { X: x, Y: y, Width: width, Height: height } = info.kCGWindowBounds;
    return {
      id: String(info.kCGWindowNumber),
      pid: info.kCGWindowOwnerPID,
      app: info.kCGWindowOwnerName ?? '',
      title: info.kCGWindowName ?? '',
      rect: { x, y, width, height },
      focused: info === front,
      // The Dock and Notification Centre are clear windows as large as the screen.
      seeThrough: info.kCGWindowLayer !== 0 || info.kCGWindowAlpha < 1 || !info.kCGWindowName,
    };
  });
}

function mousePosition() {
  const event = createEvent(null);
  const position = locationOf(event);
  release(event);
  return position;
}

/** Quartz, whose global points are the desktop's units. */
export const desktop: Desktop = {
  monitors: async () => listMonitors('points'),
  async windows() {
    if (!mayCapture()) throw failure('capture_denied', "I can't see your screen.", permissionFix('screen'));
    return withPool(listWindows);
  },
  mouse: async () => mousePosition(),
  grab: grabMonitor,
};
