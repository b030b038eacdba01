import { useEffect, useState } from 'preact/hooks';
import type { PanelState } from '../protocol.ts';
import { useAction, usePanel } from './context.ts';
import { Failure } from './parts/banner.tsx';
import { IconButton } from './parts/icon.tsx';
import { ENGINE_NAMES } from './settings/engines.ts';

const MINUTE_MS = 60_000;
const BUSY = {
  listening: 'Listening',
  thinking: 'Thinking',
  speaking: 'Speaking',
  pointing: 'Pointing',
  error: 'Error',
};

function activityOf({
  status,
  stillReading,
  ready,
  problems,
  unapproved,
}: PanelState): [tone: string, text: string] {
  if (!status.active) return ['off', unapproved.length > 0 ? 'Waiting for your consent' : 'Paused'];
  if (stillReading) return ['busy', 'Still reading'];
  if (status.state !== 'idle') return ['busy', BUSY[status.state]];
  if (status.watching) return ['busy', 'Watching your screen'];
  if (problems.some(({ part }) => part === 'microphone')) return ['limited', 'No microphone'];
  if (status.handsFree) return ['busy', 'Listening hands-free'];
  return ready ? ['ready', 'Ready'] : ['limited', 'No hotkey'];
}

function TimeLeft({ untilMs }: { untilMs: number }) {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), MINUTE_MS / 2);
    return () => clearInterval(timer);
  }, []);
  const minutes = Math.max(1, Math.round((untilMs - Date.now()) / MINUTE_MS));
  return <li>{minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 60)} h`} left</li>;
}

/** What the companion is doing, what it has cost, and the ways to stop it. */
export function Header() {
  const { state } = usePanel();
  const { act, error } = useAction();
  const { active, expiresAtMs, usage } = state.status;
  const [tone, activity] = activityOf(state);
  const isBilled = state.engineName !== 'on-device' && !state.settings.freeKey;

  return (
    <header class="top">
      <img src="icon.svg" alt="" width={38} height={38} />
      <div class="grow">
        <h1 class="for-readers">Screen Companion</h1>
        <p class="activity" data-tone={tone} role="status">
          {activity}
        </p>
        <ul class="facts">
          <li>{ENGINE_NAMES[state.engineName]}</li>
          {expiresAtMs && <TimeLeft untilMs={expiresAtMs} />}
          {active && isBilled && <li>about ${usage.costUsd.toFixed(2)}</li>}
        </ul>
      </div>
      {active ? (
        <IconButton
          icon="pause"
          label="Pause"
          onClick={() => act('companion_stop_session', { reason: 'paused' })}
        />
      ) : (
        <IconButton icon="play" label="Resume" onClick={() => act('panel_resume')} />
      )}
      <IconButton icon="power" label="Quit" onClick={() => act('panel_quit')} />
      {!active && <Failure message={error} />}
    </header>
  );
}
