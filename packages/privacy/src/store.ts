import type { SafeText } from './redactor.ts';

/** One side of an exchange, as a transcript keeps it. */
export interface Turn {
  role: 'user' | 'assistant';
  text: SafeText;
  atMs: number;
}

/** What the user asked to have noted. */
export interface NewNote {
  /** Default: the start of `content`. */
  title?: SafeText;
  content: SafeText;
  /** The window that was in front. */
  window?: SafeText;
  /** The text that was selected. */
  quote?: SafeText;
  atMs: number;
}

/** Where a note went. */
export interface SavedNote {
  title: string;
  /** The file's name without `.md`. */
  slug: string;
  /** Relative to the workspace, with forward slashes. */
  path: string;
}

/** Keeps what the user expects to be kept. Both methods reject with a `CompanionError`, and the next call may still work. */
export interface Store {
  /** Turns are written in the order of the calls. */
  append(sessionId: string, turn: Turn): Promise<void>;
  /** Never overwrites another note. */
  saveNote(note: NewNote): Promise<SavedNote>;
}
