import { useState } from 'preact/hooks';
import { ConfirmDialog } from './confirm-dialog.tsx';
import { usePanel } from './context.ts';
import { Header } from './header.tsx';
import { SeenView } from './seen/seen-view.tsx';
import { SettingsView } from './settings/settings-view.tsx';
import { Setup } from './setup/setup.tsx';
import { HistoryView } from './stored/history-view.tsx';
import { NotesView } from './stored/notes-view.tsx';
import { type Tab, Tabs } from './tabs.tsx';
import { TalkView } from './talk/talk-view.tsx';

/** The first run, and after it the five views. */
export function App() {
  const { isFirstRun, confirmation } = usePanel().state;
  const [settingUp, setSettingUp] = useState(isFirstRun);
  const [tab, setTab] = useState<Tab>('talk');

  return (
    <>
      {settingUp ? (
        <Setup onDone={() => setSettingUp(false)} />
      ) : (
        <>
          <Header />
          <main>
            {/* It stays while hidden, so that a half-typed question does too. */}
            <TalkView hidden={tab !== 'talk'} showSeen={() => setTab('seen')} />
            {tab === 'seen' && <SeenView />}
            {tab === 'notes' && <NotesView />}
            {tab === 'history' && <HistoryView />}
            {tab === 'settings' && <SettingsView onPractice={() => setTab('talk')} />}
          </main>
          <Tabs current={tab} onChoose={setTab} />
        </>
      )}
      {confirmation && <ConfirmDialog key={confirmation.id} {...confirmation} />}
    </>
  );
}
