import { SETTING_HELP, settingsToData } from '@screen-companion/config';
import { useState } from 'preact/hooks';
import { useAction, usePanel } from '../context.ts';
import { Failure } from '../parts/banner.tsx';
import { FIELDS, type Field, type FieldName } from './fields.ts';
import { Switch } from './switch.tsx';

interface ControlProps {
  name: FieldName;
  value: unknown;
  /** Resolves with whether it was saved. */
  save(value: unknown): Promise<boolean>;
}

/** Empty text unsets. Text that is no number goes as it is, for the app to say what is wrong with it. */
function typedValue(text: string, kind: Field['kind']): unknown {
  if (!text.trim()) return null;
  if (kind === 'list') return text.split('\n').filter((line) => line.trim());
  return kind === 'number' && Number.isFinite(Number(text)) ? Number(text) : text.trim();
}

function Typed({ name, value, save }: ControlProps) {
  const { label, kind, help = SETTING_HELP[name] } = FIELDS[name];
  const [draft, setDraft] = useState<string>();
  const Control = kind === 'list' ? 'textarea' : 'input';
  const commit = async () =>
    draft !== undefined && (await save(typedValue(draft, kind))) && setDraft(undefined);
  return (
    <div class="field">
      <label for={name}>{label}</label>
      <Control
        id={name}
        aria-describedby={`${name}-help`}
        autocomplete="off"
        spellcheck={false}
        value={draft ?? [value ?? []].flat().join('\n')}
        onInput={({ target }: Event) => setDraft((target as HTMLInputElement).value)}
        onBlur={commit}
        onKeyDown={({ key }: KeyboardEvent) => key === 'Enter' && kind !== 'list' && commit()}
      />
      <p id={`${name}-help`} class="muted">
        {help} {kind === 'list' && 'One on each line.'}
      </p>
    </div>
  );
}

function Choice({ name, value, save, choices }: ControlProps & { choices: [string, unknown][] }) {
  const keyOf = (each: unknown) => JSON.stringify(each ?? null);
  const isListed = choices.some(([, each]) => keyOf(each) === keyOf(value));
  return (
    <div class="field">
      <label for={name}>{FIELDS[name].label}</label>
      <select
        id={name}
        value={keyOf(value)}
        onChange={({ currentTarget }) => save(JSON.parse(currentTarget.value))}
      >
        {choices.map(([label, each]) => (
          <option key={label} value={keyOf(each)}>
            {label}
          </option>
        ))}
        {!isListed && <option>{keyOf(value)}</option>}
      </select>
    </div>
  );
}

/** One setting, which is saved and applied as soon as it is changed. */
export function Setting({ name }: { name: FieldName }) {
  const { state, call } = usePanel();
  const { run, error } = useAction();
  const field = FIELDS[name];
  const value = settingsToData(state.settings)[name];
  const save = (next: unknown) => run(() => call('panel_settings_set', { [name]: next }));

  function control() {
    if (field.kind === 'switch') return <Switch label={field.label} on={value === true} onChange={save} />;
    if (field.kind === 'choice')
      return <Choice name={name} value={value} save={save} choices={field.choices} />;
    return <Typed name={name} value={value} save={save} />;
  }

  return (
    <>
      {control()}
      <Failure message={error} />
    </>
  );
}
