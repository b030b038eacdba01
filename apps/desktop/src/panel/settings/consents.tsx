import { useAction, useAnswer, usePanel } from '../context.ts';
import { Failure } from '../parts/banner.tsx';

/** What the user has agreed to for good, and the way to take it back. */
export function Consents() {
  const {
    answer: ids,
    error: listError,
    reload,
  } = useAnswer('panel_consents', {}, usePanel().state.unapproved.length);
  const { act, error } = useAction();
  return (
    <>
      {ids?.length === 0 && <p class="muted">You have agreed to nothing beyond this run.</p>}
      {ids?.map((id) => (
        <div key={id} class="line">
          <span class="grow">{id}</span>
          <button
            type="button"
            class="button danger"
            aria-label={`Withdraw ${id}`}
            onClick={() => act('panel_revoke', { id }).then(reload)}
          >
            Withdraw
          </button>
        </div>
      ))}
      <Failure message={error || listError} />
    </>
  );
}
