import type { Provider } from '@screen-companion/node';
import { useState } from 'preact/hooks';
import { useAction, useAnswer, usePanel } from '../context.ts';
import { Failure } from '../parts/banner.tsx';

const PROVIDER_NAMES: Record<Provider, string> = {
  gemini: 'Gemini',
  openai: 'OpenAI',
  elevenlabs: 'ElevenLabs',
};

function Key({ provider, isSet, onChange }: { provider: Provider; isSet: boolean; onChange(): void }) {
  const { call } = usePanel();
  const { run, error } = useAction();
  const [key, setKey] = useState('');
  const removes = isSet && !key;

  async function save() {
    await call('panel_key_set', { provider, key });
    setKey('');
    onChange();
  }

  return (
    <form
      class="field"
      onSubmit={(event) => {
        event.preventDefault();
        if (key) void run(save);
      }}
    >
      <label for={`key-${provider}`}>{PROVIDER_NAMES[provider]} key</label>
      <div class="line">
        <input
          id={`key-${provider}`}
          type="password"
          autocomplete="off"
          placeholder={isSet ? 'There is one' : 'None'}
          value={key}
          onInput={({ currentTarget }) => setKey(currentTarget.value)}
        />
        <button type="button" class="button" disabled={!isSet && !key} onClick={() => run(save)}>
          {removes ? 'Remove' : 'Save'}
        </button>
      </div>
      <Failure message={error} />
    </form>
  );
}

/** Puts keys in the keychain and takes them out. A key is never shown again. */
export function Keys() {
  const { answer: providers, error, reload } = useAnswer('panel_keys');
  return (
    <>
      <p class="muted">
        Keys are kept in your system's keychain. One in an environment variable comes first.
      </p>
      {(Object.keys(PROVIDER_NAMES) as Provider[]).map((provider) => (
        <Key
          key={provider}
          provider={provider}
          isSet={providers?.includes(provider) ?? false}
          onChange={reload}
        />
      ))}
      <Failure message={error} />
    </>
  );
}
