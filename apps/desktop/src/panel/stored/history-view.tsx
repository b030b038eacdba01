import { useState } from 'preact/hooks';
import { useAnswer, usePanel } from '../context.ts';
import { Failure } from '../parts/banner.tsx';
import { Empty } from '../parts/empty.tsx';
import { Said } from '../talk/exchange-view.tsx';
import { Search, StoredItem } from './stored-list.tsx';

function Transcript({ id, lineCount }: { id: string; lineCount: number }) {
  const { answer: lines, error } = useAnswer('panel_transcript', { id }, lineCount);
  return (
    <div class="exchange">
      <Failure message={error} />
      {lines?.map(({ role, text }, index) => (
        <Said key={index} byUser={role === 'user'} text={text} />
      ))}
    </div>
  );
}

/** The transcript of each session, the latest first. */
export function HistoryView() {
  const { call, state } = usePanel();
  const [phrase, setPhrase] = useState('');
  const { answer: sessions, error, reload } = useAnswer('panel_history', { phrase }, state.status.turnCount);
  return (
    <div class="view">
      <h2>History</h2>
      <Search label="Search the history" onSearch={setPhrase} />
      <Failure message={error} />
      {sessions?.map(({ sessionId: id, opening, startedAt, lineCount }) => (
        <StoredItem
          key={id}
          title={opening}
          at={startedAt}
          onDelete={() => call('panel_delete_transcript', { id }).then(reload)}
        >
          <Transcript id={id} lineCount={lineCount} />
        </StoredItem>
      ))}
      {sessions?.length === 0 && (
        <Empty icon="history" title={phrase ? 'No conversation holds that' : 'No conversations yet'}>
          <p>What you and I say is kept here as text, with secrets removed.</p>
        </Empty>
      )}
    </div>
  );
}
