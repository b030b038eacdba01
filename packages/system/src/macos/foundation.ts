import koffi from 'koffi';

/** Loads one of the system's frameworks, and with it its Objective-C classes. */
export const framework = (name: string) => koffi.load(`/System/Library/Frameworks/${name}.framework/${name}`);

/** An Objective-C or Core Foundation object; `null` is nil. */
export type Id = bigint | null;

const objc = koffi.load('/usr/lib/libobjc.A.dylib');
framework('Foundation');
const selector = objc.func('void *sel_registerName(const char *name)');
const pushPool = objc.func('void *objc_autoreleasePoolPush()');
const popPool = objc.func('void objc_autoreleasePoolPop(void *pool)');

/** The class of that name. */
export const classNamed: (name: string) => Id = objc.func('void *objc_getClass(const char *name)');

/** Gives up an object that a function with Create or Copy in its name returned. It must not be nil. */
export const release: (object: bigint) => void = framework('CoreFoundation').func('void CFRelease(void *cf)');

/** Declares a method, with the C types that `objc_msgSend` must be called with. */
export function method<Result>(name: string, result: string, parameters: string[] = []) {
  const send = objc.func('objc_msgSend', result, ['void *', 'void *', ...parameters]);
  const message = selector(name);
  return (receiver: Id, ...args: unknown[]): Result => send(receiver, message, ...args);
}

/** Node has no autorelease pool, so each use of Cocoa brings its own. */
export function withPool<T>(use: () => T): T {
  const pool = pushPool();
  try {
    return use();
  } finally {
    popPool(pool);
  }
}

const stringWithUtf8 = method<Id>('stringWithUTF8String:', 'void *', ['const char *']);

/** An autoreleased NSString, which is also a CFString. */
export const nsString = (text: string) => stringWithUtf8(classNamed('NSString'), text);

/** The text of an NSString; `null` for nil. */
export const textOf = method<string | null>('UTF8String', 'const char *');
