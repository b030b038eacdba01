export { createPrivateFile } from './files.ts';
export type { History, SessionSummary, StoredTurn } from './history.ts';
export type { Note, Notes } from './notes.ts';
export { type FileStore, openStore } from './open-store.ts';
export { appendRecord, readRecords } from './records.ts';
