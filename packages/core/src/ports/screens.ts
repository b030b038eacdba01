import type { Capture } from '@screen-companion/vision';

/** What the user has selected, unredacted. */
export interface Selection {
  text: string;
  source: 'ax_selection' | 'primary_selection' | 'dom_selection';
}

/** What the user sees. It is called only during a session. */
export interface Screens {
  /**
   * The turn's own screen first, then any others that the user chose. With `pixels: false` it gives only the
   * geometry and the windows. Throws an error that names the fix when capture is denied or black.
   */
  capture(options: { pixels: boolean; signal: AbortSignal }): Promise<Capture[]>;
  /** The focused window's selected text, if there is any. */
  selection?(signal: AbortSignal): Promise<Selection | undefined>;
}
