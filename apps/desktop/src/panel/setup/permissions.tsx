import { useEffect } from 'preact/hooks';
import { useAction, useAnswer } from '../context.ts';
import { Failure } from '../parts/banner.tsx';

const PERMISSIONS = {
  screen: ['Screen Recording', 'To see what you ask about.'],
  accessibility: ['Accessibility', 'To notice the hotkey and find controls.'],
  microphone: ['Microphone', 'To hear your question.'],
} as const;

/** What macOS has allowed, read again whenever the user comes back from System Settings. */
export function Permissions() {
  const { answer: states, error: readError, reload } = useAnswer('panel_permissions');
  const { act, error } = useAction();
  useEffect(() => {
    addEventListener('focus', reload);
    return () => removeEventListener('focus', reload);
  }, []);

  return (
    <div class="stack roomy">
      {(Object.keys(PERMISSIONS) as (keyof typeof PERMISSIONS)[]).map((name) => (
        <div key={name} class="line">
          <span class="grow">
            <span class="strong">{PERMISSIONS[name][0]}</span>
            <span class="muted">{PERMISSIONS[name][1]}</span>
          </span>
          {states?.[name] === 'granted' ? (
            <span class="chip">Allowed</span>
          ) : (
            <button
              type="button"
              class="button"
              aria-label={`Allow ${PERMISSIONS[name][0]}`}
              onClick={() => act('panel_request_permission', { name }).then(reload)}
            >
              Allow
            </button>
          )}
        </div>
      ))}
      <p class="muted">macOS may need the app to be started again before a change counts.</p>
      <Failure message={error || readError} />
    </div>
  );
}
