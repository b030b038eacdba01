import type { LaunchPlace } from '@screen-companion/node';
import { useAction, useAnswer } from '../context.ts';
import { Failure } from '../parts/banner.tsx';
import { Switch } from './switch.tsx';

const LABELS: Record<LaunchPlace, string> = { launcher: 'Show among my apps', login: 'Start when I log in' };

/** The two ways to start the app with no terminal. */
export function LauncherSwitches() {
  const { answer: places, reload } = useAnswer('panel_launcher');
  const { act, error } = useAction();
  return (
    <>
      {(Object.keys(LABELS) as LaunchPlace[]).map((place) => (
        <Switch
          key={place}
          label={LABELS[place]}
          on={places?.[place] ?? false}
          onChange={(listed) => act('panel_launcher_set', { place, listed }).then(reload)}
        />
      ))}
      <Failure message={error} />
    </>
  );
}
