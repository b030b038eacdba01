import { useAction, usePanel } from '../context.ts';
import { Failure } from './banner.tsx';
import { Icon } from './icon.tsx';

/** Opens the practice portal and starts its walkthrough. */
export function PracticeButton({ primary, onStarted }: { primary?: boolean; onStarted?(): void }) {
  const { call } = usePanel();
  const { run, busy, error } = useAction();
  return (
    <>
      <button
        type="button"
        class={primary ? 'button primary' : 'button'}
        aria-disabled={busy}
        onClick={() => busy || run(() => call('panel_practise').then(onStarted))}
      >
        <Icon name="pointer" />
        {busy ? 'Opening the portal…' : 'Start the practice'}
      </button>
      <Failure message={error} />
    </>
  );
}
