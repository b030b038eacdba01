import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../context.ts';
import { Failure } from '../parts/banner.tsx';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The box that narrows a list to what holds a phrase. */
export function Search({ label, onSearch }: { label: string; onSearch(phrase: string): void }) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      onInput={({ currentTarget }) => onSearch(currentTarget.value.trim())}
    />
  );
}

interface ItemProps {
  title: string;
  /** ISO 8601, unless someone edited the file. */
  at: string;
  onDelete(): Promise<unknown>;
  /** Rendered only while the item is open. */
  children: ComponentChildren;
}

/** A note or a transcript that opens in place. Deleting takes a second click. */
export function StoredItem({ title, at, onDelete, children }: ItemProps) {
  const { run, error } = useAction();
  const [open, setOpen] = useState(false);
  const [sure, setSure] = useState(false);
  return (
    <details class="card" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span class="grow">
          <span class="clamped">{title}</span>
          <span class="muted">{Number.isNaN(Date.parse(at)) ? at : DATE.format(new Date(at))}</span>
        </span>
      </summary>
      {open && (
        <div class="stack">
          {children}
          <button
            type="button"
            class="button danger"
            onBlur={() => setSure(false)}
            onClick={() => (sure ? run(onDelete) : setSure(true))}
          >
            {sure ? 'Delete for good' : 'Delete'}
          </button>
          <Failure message={error} />
        </div>
      )}
    </details>
  );
}
