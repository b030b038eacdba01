import { useState } from 'preact/hooks';
import type { ModeSummary } from '../../protocol.ts';
import { useAction, useAnswer, usePanel } from '../context.ts';
import { Failure } from '../parts/banner.tsx';
import { ActiveMode } from './active-mode.tsx';
import { OneLineForm } from './one-line-form.tsx';

/** A button for each mode, or the mode that is on. The folder is read again each time that it comes into view. */
export function Modes({ visible }: { visible: boolean }) {
  const { state, call } = usePanel();
  const { answer, error: listError } = useAnswer('companion_list_modes', {}, visible);
  const { run, error } = useAction();
  const [chosen, setChosen] = useState<ModeSummary>();
  if (state.status.mode) return <ActiveMode mode={state.status.mode} />;

  const start = ({ name }: ModeSummary, goal?: string) =>
    run(() => call('panel_start_mode', { mode: name, goal }).then(() => setChosen(undefined)));
  const choose = (mode: ModeSummary) =>
    mode.needsGoal ? setChosen(mode === chosen ? undefined : mode) : start(mode);

  return (
    <section class="stack" aria-label="Modes">
      <div class="modes">
        {answer?.modes.map((mode) => (
          <button
            key={mode.name}
            type="button"
            class="button"
            aria-expanded={mode.needsGoal ? mode === chosen : undefined}
            onClick={() => choose(mode)}
          >
            {mode.buttonLabel}
          </button>
        ))}
      </div>
      {chosen && (
        <div class="card">
          <OneLineForm
            key={chosen.name}
            label="What are you trying to do?"
            action="Start"
            onSubmit={(goal) => start(chosen, goal)}
          />
          {chosen.visionMode === 'push' && (
            <p class="muted">This mode watches your screen until you leave it.</p>
          )}
        </div>
      )}
      <Failure message={error || listError} />
    </section>
  );
}
