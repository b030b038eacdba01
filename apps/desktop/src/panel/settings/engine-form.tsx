import type { EngineName } from '@screen-companion/node';
import { useEffect, useState } from 'preact/hooks';
import { useAction, usePanel } from '../context.ts';
import { Failure } from '../parts/banner.tsx';
import { ConsentCard } from '../parts/consent-card.tsx';
import { Problems } from '../parts/problems.tsx';
import { ENGINE_NAMES, ENGINE_PROVIDERS, ENGINE_SUMMARIES } from './engines.ts';

function Input({
  label,
  ...input
}: {
  label: string;
  name: string;
  type?: 'password';
  placeholder: string;
  defaultValue?: string;
  required?: boolean;
}) {
  return (
    <label class="field">
      {label}
      <input autocomplete="off" spellcheck={false} {...(input as object)} />
    </label>
  );
}

/** Chooses what answers. The model and address are saved with it, so that one engine never gets another's. */
export function EngineForm({ onUnsaved }: { onUnsaved?(unsaved: boolean): void }) {
  const { state, call } = usePanel();
  const { run, busy, error } = useAction();
  const [picked, setPicked] = useState<EngineName>();
  const inUse = state.settings.engine ?? state.engineName;
  const engine = picked ?? inUse;
  const provider = ENGINE_PROVIDERS[engine];
  const saved = engine === inUse ? state.settings : undefined;

  useEffect(() => onUnsaved?.(engine !== inUse), [engine, inUse]);

  async function save(form: HTMLFormElement) {
    const fields = new FormData(form);
    const typed = (name: string) => String(fields.get(name) ?? '').trim() || null;

    await call('panel_settings_set', { engine, model: typed('model'), base_url: typed('base_url') });
    // The key comes second, so that it is never offered to the address before.
    if (typed('key')) await call('panel_key_set', { provider, key: typed('key') });
    const keyField = form.elements.namedItem('key');
    if (keyField instanceof HTMLInputElement) keyField.value = '';
    setPicked(undefined);
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        if (!busy) void run(() => save(form));
      }}
    >
      <fieldset class="stack">
        <legend class="for-readers">Engine</legend>
        {(Object.keys(ENGINE_NAMES) as EngineName[]).map((name) => (
          <label key={name} class="option">
            <input type="radio" name="engine" checked={name === engine} onChange={() => setPicked(name)} />
            <span class="grow">
              <span class="strong">{ENGINE_NAMES[name]}</span>
              <span class="muted">{ENGINE_SUMMARIES[name]}</span>
            </span>
          </label>
        ))}
      </fieldset>
      {provider && (
        <div key={engine} class="stack">
          <Input
            label="Key"
            name="key"
            type="password"
            placeholder="Goes to your keychain. Empty keeps the one there."
          />
          <Input
            label="Model"
            name="model"
            defaultValue={saved?.model}
            required={engine !== 'gemini'}
            placeholder={engine === 'gemini' ? 'The default' : 'gemma3'}
          />
          <Input
            label="Address"
            name="base_url"
            defaultValue={saved?.baseUrl}
            placeholder={
              engine === 'gemini' ? "Google's own" : 'http://127.0.0.1:11434/v1, or empty for OpenAI'
            }
          />
        </div>
      )}
      {(provider || engine !== inUse) && (
        <button type="submit" class="button primary" aria-disabled={busy}>
          {busy ? 'Saving…' : 'Use this engine'}
        </button>
      )}
      <Failure message={error} />
      <Problems of="engine" />
      <ConsentCard />
    </form>
  );
}
