import type { Settings } from '@screen-companion/config';
import type { CompanionEvent } from '@screen-companion/core';
import type { EngineName } from '../engines.ts';

/** A part that does not work, while the rest goes on. Its message ends with the fix. */
export interface Problem {
  part: 'hotkey' | 'overlay' | 'microphone' | 'engine' | 'settings' | 'panel';
  code: string;
  message: string;
}

/** What the desktop adds to its companion's events. */
export type DesktopEvent =
  | CompanionEvent
  /** The hotkey works. It comes again when the hotkey or its mode changes. */
  | { type: 'ready'; hotkey: string; activationMode: Settings['activationMode']; engine: EngineName }
  | ({ type: 'problem' } & Problem)
  /** A short message, which the overlay shows too. */
  | { type: 'notice'; message: string }
  /** The user tried to ask, and has yet to agree to something. */
  | { type: 'consent_needed' }
  /** The settings, the consents or the list of problems changed. */
  | { type: 'changed' }
  /** There is no desktop to run on any more. */
  | { type: 'display_lost'; message: string };
