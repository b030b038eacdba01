import type { Capture } from './ports.ts';
import type { SafeFrame } from './safe-frame.ts';

/** A read in progress. Neither promise needs a handler; both reject if the screen could not be read. */
export interface Reading {
  /** The whole screen, read and masked. */
  whole: Promise<SafeFrame>;
  /** Settles once the front window is read. Its function gives the frame so far, with the lines outside it covered until all are read. */
  front: Promise<() => SafeFrame>;
}

/** Reads captures, and remembers what it read so that the next look reads only what changed. */
export interface Sight {
  /** Reads of one screen run in order, so a second look reuses all the work of the first. */
  read(capture: Capture, signal: AbortSignal): Reading;
  /** Whether text from the focused window, such as its selection, must stay on the machine. */
  isFocusBlocked(capture: Capture): boolean;
  /** Drops every remembered pixel and line. */
  forget(): void;
}
