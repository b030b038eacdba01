/** Strokes on a 24-unit square. */
const PATHS = {
  talk: 'M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z',
  seen: 'M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM9 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0',
  notes: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM9 8h6M9 12h6M9 16h3',
  history: 'M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M12 7v5l3 2',
  settings: 'M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0 3 3 0 0 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 0 0-6 0',
  pause: 'M9 6v12M15 6v12',
  play: 'M8 5l11 7-11 7z',
  stop: 'M7.5 7.5h9v9h-9z',
  power: 'M12 3v9M7 6.5a8 8 0 1 0 10 0',
  send: 'M12 19V5M6 11l6-6 6 6',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3',
  attach: 'M18 8v7a6 6 0 0 1-12 0V7a4 4 0 0 1 8 0v8a2 2 0 0 1-4 0V8',
  close: 'M7 7l10 10M17 7L7 17',
  check: 'M5 13l4.5 4.5L19 7',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  pointer: 'M5 4l15 6.5-6.5 3L10.5 20z',
  shield: 'M12 3l8 3v6q0 6-8 9-8-3-8-9V6zM9 12l2 2 4-4',
  alert: 'M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M12 8v5M12 16v.1',
  next: 'M9 6l6 6-6 6',
};

/** The name of an icon. */
export type IconName = keyof typeof PATHS;

/** Decoration: whatever holds it has a name of its own. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={name === 'stop' ? 'currentColor' : 'none'} />
    </svg>
  );
}

/** A button that shows only an icon, and tells its label on hover and to a screen reader. */
export function IconButton({
  icon,
  label,
  primary,
  onClick,
}: {
  icon: IconName;
  label: string;
  primary?: boolean;
  onClick(): unknown;
}) {
  return (
    <button
      type="button"
      class={primary ? 'icon-button primary' : 'icon-button'}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
