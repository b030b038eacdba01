import { useState } from 'preact/hooks';
import { useAnswer, usePanel } from '../context.ts';
import { Failure } from '../parts/banner.tsx';
import { Empty } from '../parts/empty.tsx';
import { Markdown } from '../parts/markdown.tsx';
import { Search, StoredItem } from './stored-list.tsx';

/** The saved notes, the latest first. */
export function NotesView() {
  const { call, state } = usePanel();
  const [phrase, setPhrase] = useState('');
  const { answer: notes, error, reload } = useAnswer('panel_notes', { phrase }, state.status.turnCount);
  return (
    <div class="view">
      <h2>Notes</h2>
      <Search label="Search the notes" onSearch={setPhrase} />
      <Failure message={error} />
      {notes?.map(({ slug, title, recordedAt, window, content }) => (
        <StoredItem
          key={slug}
          title={title}
          at={recordedAt}
          onDelete={() => call('panel_delete_note', { id: slug }).then(reload)}
        >
          <Markdown text={content} />
          {window && <p class="muted">From {window}</p>}
        </StoredItem>
      ))}
      {notes?.length === 0 && (
        <Empty icon="notes" title={phrase ? 'No note holds that' : 'No notes yet'}>
          <p>Say “note that”, and then what you want to keep.</p>
        </Empty>
      )}
    </div>
  );
}
