import koffi from 'koffi';
import { framework } from './foundation.ts';

/** Node's own loop waits while this one runs, so it is also the longest that a key's release can be held up. */
const SLICE_S = 0.02;
/** kCFRunLoopRunFinished: the loop had nothing to wait on, and came back at once. */
const FINISHED = 1;

/** The hook looks up each key on the main queue and holds the keyboard until it is answered. Node never serves that queue. */
export function pumpRunLoop(): void {
  const library = framework('CoreFoundation');
  const run = library.func('int32_t CFRunLoopRunInMode(void *mode, double seconds, bool returnAfterSource)');
  const defaultMode = koffi.decode(library.symbol('kCFRunLoopDefaultMode'), 'void *');
  const pump = () => {
    if (run(defaultMode, SLICE_S, true) === FINISHED) setTimeout(pump, SLICE_S * 1000);
    else setImmediate(pump);
  };
  pump();
}
