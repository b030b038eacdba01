import { Icon } from './parts/icon.tsx';

const TABS = { talk: 'Talk', seen: 'Seen', notes: 'Notes', history: 'History', settings: 'Settings' };

/** A view of the panel. */
export type Tab = keyof typeof TABS;

/** The bar that switches between the views. */
export function Tabs({ current, onChoose }: { current: Tab; onChoose(tab: Tab): void }) {
  return (
    <nav class="tabs" aria-label="Views">
      {(Object.keys(TABS) as Tab[]).map((tab) => (
        <button
          key={tab}
          type="button"
          aria-current={tab === current && 'page'}
          onClick={() => onChoose(tab)}
        >
          <Icon name={tab} />
          {TABS[tab]}
        </button>
      ))}
    </nav>
  );
}
