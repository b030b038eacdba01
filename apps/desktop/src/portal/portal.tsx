import { useState } from 'preact/hooks';
import { BotPage } from './bot-page.tsx';

const FACTS = {
  Overview: {
    about: 'Tidepool posts the times of high and low tide to your team every morning.',
    rows: { Name: 'Tidepool', Visibility: 'Private', Region: 'North Atlantic', Workspaces: '3' },
  },
  Webhooks: {
    about: 'Where events are delivered.',
    rows: { 'Message sent': 'Off', 'Member joined': 'Off', 'Daily summary': 'On' },
  },
  Usage: {
    about: 'What your application did this month.',
    rows: { Requests: '1,284', Errors: '0', Plan: 'Free' },
  },
};
const PAGES = ['Overview', 'Bot', 'Webhooks', 'Usage'] as const;

function Facts({ about, rows }: { about: string; rows: Record<string, string> }) {
  return (
    <>
      <p class="lead">{about}</p>
      <dl class="card">
        {Object.entries(rows).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** A developer portal for a made-up service. Each name that the walkthrough points at is on screen only once. */
export function Portal() {
  const [page, setPage] = useState<(typeof PAGES)[number]>('Overview');
  return (
    <>
      <header>
        <span class="logo" />
        <strong>Harbor Developers</strong>
        <span class="badge">Nothing here is real</span>
      </header>
      <nav aria-label="Application">
        <p>Tidepool</p>
        {PAGES.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === page && 'page'}
            onClick={() => setPage(name)}
          >
            {name}
          </button>
        ))}
      </nav>
      <main>
        <h1>{page === 'Bot' ? 'Credentials' : page}</h1>
        {page === 'Bot' ? <BotPage /> : <Facts {...FACTS[page]} />}
      </main>
    </>
  );
}
