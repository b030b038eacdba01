import { join } from 'node:path';
import type { Store } from '../store.ts';
import { type History, openTranscripts } from './history.ts';
import { type Notes, openNotes } from './notes.ts';

/** A {@link Store} that can also be read back. */
export interface FileStore extends Store {
  history: History;
  notes: Notes;
  /** Deletes the transcripts whose last line is older than `days`, and counts them. Notes were asked for, so they stay. */
  prune(days: number): Promise<number>;
}

/** Transcripts in `data/` and notes in `notes/`. Nothing is created until something is written. */
export function openStore(workspace: string): FileStore {
  return { ...openTranscripts(join(workspace, 'data')), ...openNotes(workspace) };
}
