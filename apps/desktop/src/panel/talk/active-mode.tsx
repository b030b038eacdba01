import type { Mode } from '@screen-companion/config';
import { useAction, usePanel } from '../context.ts';
import { Failure } from '../parts/banner.tsx';
import { IconButton } from '../parts/icon.tsx';
import { Switch } from '../settings/switch.tsx';

/** The mode that is on, its goal, and the switch for watching if it can watch. */
export function ActiveMode({ mode }: { mode: Mode }) {
  const { goal, watching } = usePanel().state.status;
  const { act, error } = useAction();
  return (
    <section class="card accent" aria-label="Mode">
      <div class="line">
        <div class="grow">
          <h3>{mode.activation.buttonLabel}</h3>
          {goal && <p class="muted">{goal}</p>}
        </div>
        <IconButton icon="close" label="Leave the mode" onClick={() => act('companion_deactivate_mode')} />
      </div>
      {mode.visionMode === 'push' && (
        <Switch label="Watch my screen" on={watching} onChange={(on) => act('panel_watch', { on })} />
      )}
      <Failure message={error} />
    </section>
  );
}
