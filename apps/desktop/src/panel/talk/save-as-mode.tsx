import { useState } from 'preact/hooks';
import { useAction, usePanel } from '../context.ts';
import { Banner, Failure } from '../parts/banner.tsx';
import { OneLineForm } from './one-line-form.tsx';

/** Writes the finished walkthrough to a mode file, which plays with no model. */
export function SaveAsMode() {
  const { call } = usePanel();
  const { run, error } = useAction();
  const [naming, setNaming] = useState(false);
  const [path, setPath] = useState('');

  if (path) return <Banner kind="saved">Saved as {path}</Banner>;
  if (!naming) {
    return (
      <button type="button" class="button" onClick={() => setNaming(true)}>
        Save as a mode
      </button>
    );
  }
  return (
    <>
      <OneLineForm
        label="Name of the mode"
        action="Save"
        onSubmit={(name) => run(() => call('panel_save_walkthrough', { name }).then(setPath))}
      />
      <Failure message={error} />
    </>
  );
}
