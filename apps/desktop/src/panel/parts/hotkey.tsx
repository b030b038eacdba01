import { parseHotkey } from '@screen-companion/config';
import { usePanel } from '../context.ts';

const KEY_NAMES: Partial<Record<NodeJS.Platform, Record<string, string>>> = {
  darwin: { ctrl: 'Control', alt: 'Option', meta: 'Command' },
  win32: { meta: 'Win' },
  linux: { meta: 'Super' },
};

function Keys() {
  const { settings, platform } = usePanel().state;
  const { modifiers, key } = parseHotkey(settings.hotkey);
  return (
    <span class="keys">
      {[...modifiers, ...(key ? [key] : [])].map((name) => (
        <kbd key={name}>{KEY_NAMES[platform]?.[name] ?? name}</kbd>
      ))}
    </span>
  );
}

/** How to ask aloud, with the keys under the names that this keyboard gives them. */
export function HowToAsk() {
  const { settings, ready } = usePanel().state;
  if (settings.activationMode === 'hands_free')
    return <p>Just say it. I listen whenever I am not answering.</p>;
  if (!ready) return <p>Type your question, or use the microphone button.</p>;
  return settings.activationMode === 'push' ? (
    <p>
      Hold <Keys /> while you ask.
    </p>
  ) : (
    <p>
      Press <Keys /> before and after you ask.
    </p>
  );
}
