import koffi, { type TypeObject } from 'koffi';

/** An Objective-C or Core Foundation object. */
export type Id = bigint | null;

const ID = 'void *';
/** One byte on both processors: `bool` on arm64 and `signed char` on x64. */
const BOOL = 'bool';
const INTEGER = 'int64_t';
const UNSIGNED = 'uint64_t';
/** `CGPoint` and `CGRect`. A flat struct of doubles is passed exactly as the nested one is. */
const POINT = koffi.struct({ x: 'double', y: 'double' });
const RECT = koffi.struct({ x: 'double', y: 'double', width: 'double', height: 'double' });

/**
 * Each selector's result and arguments. `objc_msgSend` must be called with a method's exact signature. None
 * returns a struct, which on x64 would need `objc_msgSend_stret`.
 */
const METHODS = {
  alloc: [ID],
  layer: [ID],
  clearColor: [ID],
  distantPast: [ID],
  'stringWithUTF8String:': [ID, 'str'],
  sharedApplication: [ID],
  'setActivationPolicy:': [BOOL, INTEGER],
  'nextEventMatchingMask:untilDate:inMode:dequeue:': [ID, UNSIGNED, ID, ID, BOOL],
  'sendEvent:': ['void', ID],
  'initWithContentRect:styleMask:backing:defer:': [ID, RECT, UNSIGNED, UNSIGNED, BOOL],
  'setTitle:': ['void', ID],
  'setOpaque:': ['void', BOOL],
  'setBackgroundColor:': ['void', ID],
  'setHasShadow:': ['void', BOOL],
  'setIgnoresMouseEvents:': ['void', BOOL],
  'setHidesOnDeactivate:': ['void', BOOL],
  'setReleasedWhenClosed:': ['void', BOOL],
  'setLevel:': ['void', INTEGER],
  'setCollectionBehavior:': ['void', UNSIGNED],
  'setAnimationBehavior:': ['void', INTEGER],
  'setFrame:display:': ['void', RECT, BOOL],
  orderFrontRegardless: ['void'],
  close: ['void'],
  contentView: [ID],
  'setLayer:': ['void', ID],
  'setWantsLayer:': ['void', BOOL],
  'addSublayer:': ['void', ID],
  'setFrame:': ['void', RECT],
  'setContents:': ['void', ID],
  begin: ['void'],
  'setDisableActions:': ['void', BOOL],
  commit: ['void'],
  flush: ['void'],
} satisfies Record<string, [result: string, ...parameters: (string | TypeObject)[]]>;

/** Loads the Objective-C runtime and the frameworks. Everything must be called from the main thread. */
export function loadCocoa() {
  const framework = (name: string) => koffi.load(`/System/Library/Frameworks/${name}.framework/${name}`);
  const objc = koffi.load('/usr/lib/libobjc.A.dylib');
  const core = framework('CoreFoundation');
  const graphics = framework('CoreGraphics');
  // Koffi unloads a library that nothing refers to, and these hold the classes.
  const classLibraries = [framework('AppKit'), framework('QuartzCore')];
  const selectorOf = objc.func('sel_registerName', ID, ['str']);
  const pushPool = objc.func('objc_autoreleasePoolPush', ID, []);
  const popPool = objc.func('objc_autoreleasePoolPop', 'void', [ID]);
  const methods = new Map(
    Object.entries(METHODS).map(([name, [result, ...parameters]]) => [
      name,
      objc.func('objc_msgSend', result, [ID, ID, ...parameters]),
    ]),
  );
  return {
    classLibraries,
    classNamed: objc.func('objc_getClass', ID, ['str']),
    send: (receiver: Id, name: keyof typeof METHODS, ...args: unknown[]): Id =>
      methods.get(name)?.(receiver, selectorOf(name), ...args),
    /** Runs `work`, then frees what it autoreleased. Node has no run loop to do that. */
    pooled<T>(work: () => T): T {
      const pool = pushPool();
      try {
        return work();
      } finally {
        popPool(pool);
      }
    },
    defaultRunLoopMode: koffi.decode(core.symbol('kCFRunLoopDefaultMode'), ID) as Id,
    srgbName: koffi.decode(graphics.symbol('kCGColorSpaceSRGB'), ID) as Id,
    release: core.func('CFRelease', 'void', [ID]),
    createData: core.func('CFDataCreate', ID, [ID, 'void *', INTEGER]),
    createColorSpace: graphics.func('CGColorSpaceCreateWithName', ID, [ID]),
    createProvider: graphics.func('CGDataProviderCreateWithCFData', ID, [ID]),
    createImage: graphics.func(
      'void *CGImageCreate(size_t width, size_t height, size_t bitsPerComponent, size_t bitsPerPixel, size_t bytesPerRow, void *space, uint32_t info, void *provider, void *decode, bool interpolate, int32_t intent)',
    ),
    createEvent: graphics.func('CGEventCreate', ID, [ID]),
    eventLocation: graphics.func('CGEventGetLocation', POINT, [ID]),
    mainDisplay: graphics.func('CGMainDisplayID', 'uint32_t', []),
    displayBounds: graphics.func('CGDisplayBounds', RECT, ['uint32_t']),
  };
}
