import { centerOf } from '@screen-companion/pointing';
import koffi from 'koffi';
import type { Rect } from '../screen/survey.ts';
import { type Accessibility, MAX_SELECTION_CHARS } from '../tree/accessible.ts';
import { countApps, openWindow } from '../tree/xa11y.ts';
import './user32.ts';

const CLSCTX_INPROC_SERVER = 1;
const COINIT_MULTITHREADED = 0;
const UIA_TEXT_PATTERN = 10014;
/** From a link in a page up to the document that holds the selection. */
const MAX_ANCESTORS = 30;

/** A COM interface pointer. */
type Com = bigint | null;

const ole32 = koffi.load('ole32.dll');
const freeString = koffi.load('oleaut32.dll').func('void __stdcall SysFreeString(void *)');
const parseGuid = ole32.func('int32_t __stdcall IIDFromString(const char16_t *, void *)');

function guid(text: string): Buffer {
  const bytes = Buffer.alloc(16);
  parseGuid(`{${text}}`, bytes);
  return bytes;
}

const slotOf = (object: bigint, slot: number) =>
  koffi.decode(koffi.decode(object, 'void *'), slot * koffi.sizeof('void *'), 'void *');

/**
 * Declares the method at `slot` of an interface in UIAutomationClient.h. It gives its last argument, a pointer or a
 * BOOL, or null if it fails.
 */
function method(slot: number, parameters: string[] = []) {
  const type = koffi.proto('__stdcall', null, 'int32_t', ['void *', ...parameters, 'void *']);
  return (object: Com, ...args: unknown[]): bigint | null => {
    const out = Buffer.alloc(8);
    return object && koffi.call(slotOf(object, slot), type, object, ...args, out) >= 0
      ? out.readBigUInt64LE()
      : null;
  };
}

const elementFromPoint = method(7, ['int64_t']);
const focusedElement = method(8);
const controlViewWalker = method(14);
const parentElement = method(3, ['void *']);
const patternAs = method(14, ['int', 'void *']);
const isPassword = method(35);
const selectedRanges = method(5);
const rangeAt = method(4, ['int']);
const rangeText = method(12, ['int']);
const RELEASE = { slot: 2, type: koffi.proto('__stdcall', null, 'uint32_t', ['void *']) };
const TEXT_PATTERN = guid('32eba289-3583-42c9-9c59-3b6d9a1e9b6a');

function createAutomation(): Com {
  ole32.func('int32_t __stdcall CoInitializeEx(void *, uint32_t)')(null, COINIT_MULTITHREADED);
  const create = ole32.func(
    'int32_t __stdcall CoCreateInstance(void *, void *, uint32_t, void *, _Out_ void **)',
  );
  const out: [Com] = [null];
  const [classId, interfaceId] = [
    'ff48dba4-60ef-4201-aa87-54103eef594e',
    '30cbe57d-d9d0-452a-ab13-7ac5ac4825ee',
  ];
  create(guid(classId), null, CLSCTX_INPROC_SERVER, guid(interfaceId), out);
  return out[0];
}

const automation = createAutomation();

/** Releases every object that `use` passed to `own`. */
function withObjects<T>(use: (own: (object: Com) => Com) => T): T {
  const owned: bigint[] = [];
  try {
    return use((object) => {
      if (object) owned.push(object);
      return object;
    });
  } finally {
    for (const object of owned) koffi.call(slotOf(object, RELEASE.slot), RELEASE.type, object);
  }
}

function selectedText(own: (object: Com) => Com): string | undefined {
  const walker = own(controlViewWalker(automation));
  let element = own(focusedElement(automation));
  for (let depth = 0; element && depth < MAX_ANCESTORS && isPassword(element) === 0n; depth++) {
    const pattern = own(patternAs(element, UIA_TEXT_PATTERN, TEXT_PATTERN));
    if (pattern) {
      const native = rangeText(own(rangeAt(own(selectedRanges(pattern)), 0)), MAX_SELECTION_CHARS + 1);
      if (!native) return undefined;
      const text = koffi.decode.string16(native);
      freeString(native);
      return text;
    }
    element = own(parentElement(walker, element));
  }
  return undefined;
}

/** The tree library does not pass IsPassword on, so the field is asked by its place. */
const hasPasswordAt = (rect: Rect) => {
  const { x, y } = centerOf(rect);
  // A POINT is passed by value, in one register.
  const [point] = new BigInt64Array(Int32Array.of(x, y).buffer);
  return withObjects((own) => Boolean(isPassword(own(elementFromPoint(automation, point)))));
};

/** UI Automation. Asking for Chromium's tree is enough to wake it. */
export const accessibility: Accessibility = {
  countApps,
  open: (window) =>
    openWindow(
      window,
      ({ role, bounds }) => role === 'text_field' && bounds !== null && hasPasswordAt(bounds),
    ),
  async selection() {
    const text = withObjects(selectedText);
    return text ? { text, source: 'ax_selection' } : undefined;
  },
};
