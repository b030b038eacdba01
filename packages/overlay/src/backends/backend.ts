import type { Box, Point, Size } from '@screen-companion/pointing';

/** The title of every window, by which a window manager's rules can know them. */
export const WINDOW_TITLE = 'Screen Companion overlay';

/** Blue, green, red and alpha, with the colours multiplied by the alpha: what all three systems composite. */
export interface Picture extends Size {
  data: Buffer;
}

/** A borderless window above all others that takes neither focus nor clicks. */
export interface NativeWindow {
  /** Moves it to `box`, in the system's coordinates. The first call, and any with a new size, has a picture. */
  show(box: Box, picture?: Picture): void;
  /** Also follows the first `show`, which alone need not make it visible. */
  raise(): void;
  close(): void;
}

/** One system's windows. */
export interface Backend {
  /** What the system's coordinates count. Points are desktop units. */
  units: 'pixels' | 'points';
  openWindow(): NativeWindow;
  /** In the system's coordinates. */
  mouse(): Promise<Point | undefined>;
  /** Resolves once the system has taken every change so far. */
  flush(): Promise<void>;
  /** Answers the system's messages, where they do not arrive by themselves. Needed only while a window is open. */
  pump?(): void;
}

/** Connects to a system's windows. `onCovered` hears that another window may have risen above ours. */
export type OpenBackend = (onCovered: () => void) => Promise<Backend>;
