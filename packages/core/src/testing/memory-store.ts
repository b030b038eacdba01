import type { Store } from '@screen-companion/privacy';
import { failIfTold } from './scripted-audio.ts';

/** A store that keeps what it is given in two lists. */
export function memoryStore() {
  const store = {
    failNext: undefined as Error | undefined,
    lines: [] as Parameters<Store['append']>[1][],
    notes: [] as Parameters<Store['saveNote']>[0][],
    async append(_sessionId: string, line: Parameters<Store['append']>[1]) {
      failIfTold(store);
      store.lines.push(line);
    },
    async saveNote(note: Parameters<Store['saveNote']>[0]) {
      failIfTold(store);
      const slug = `note-${store.notes.push(note)}`;
      return { title: note.title ?? '', slug, path: `notes/${slug}.md` };
    },
  };
  return store satisfies Store;
}
