import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { usePanel } from '../context.ts';
import { PracticeButton } from '../parts/practice-button.tsx';
import { Problems } from '../parts/problems.tsx';
import { MicrophoneTest } from '../setup/microphone-test.tsx';
import { Permissions } from '../setup/permissions.tsx';
import { Consents } from './consents.tsx';
import { EngineForm } from './engine-form.tsx';
import { ENGINE_NAMES } from './engines.ts';
import type { FieldName } from './fields.ts';
import { Keys } from './keys.tsx';
import { LauncherSwitches } from './launcher.tsx';
import { Setting } from './setting.tsx';

/** Its content exists only while it is open, so that the keychain is not asked before it is needed. */
function Group({
  title,
  about,
  fields = [],
  children,
}: {
  title: string;
  about: string;
  fields?: FieldName[];
  children?: ComponentChildren;
}) {
  const [open, setOpen] = useState(false);
  return (
    <details class="card" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span class="grow">
          <span>{title}</span>
          <span class="muted">{about}</span>
        </span>
      </summary>
      {open && (
        <div class="stack roomy">
          {fields.map((name) => (
            <Setting key={name} name={name} />
          ))}
          {children}
        </div>
      )}
    </details>
  );
}

/** Every setting, in groups. */
export function SettingsView({ onPractice }: { onPractice(): void }) {
  const { platform, engineName } = usePanel().state;
  return (
    <div class="view">
      <h2>Settings</h2>
      <Problems of="settings" />
      <Group title="Engine" about={ENGINE_NAMES[engineName]}>
        <EngineForm />
      </Group>
      <Group
        title="Asking and answering"
        about="Hotkey, microphone, pointer and captions"
        fields={['hotkey', 'activation_mode', 'reduced_motion', 'captions']}
      >
        <Problems of="hotkey" />
        <MicrophoneTest />
      </Group>
      <Group
        title="Privacy"
        about="What is seen, covered and kept"
        fields={[
          'capture_screen',
          'include_app_context',
          'screens',
          'blocked_apps',
          'blocked_titles',
          'secret_patterns',
          'retention_days',
        ]}
      />
      <Group title="Consent" about="What you have agreed to">
        <Consents />
        {platform === 'darwin' && <Permissions />}
      </Group>
      <Group title="Keys" about="Gemini, OpenAI and ElevenLabs">
        <Keys />
      </Group>
      <Group
        title="Limits"
        about="Time and cost"
        fields={['ttl_secs', 'spending_limit_usd', 'free_key', 'context_chars']}
      />
      <Group
        title="Speech"
        about="Hearing and voices"
        fields={[
          'gemini_voice',
          'transcriber',
          'transcriber_base_url',
          'voice',
          'voice_id',
          'voice_base_url',
          'models_dir',
        ]}
      />
      <Group
        title="Delegated work"
        about="A program of yours that does tasks"
        fields={['delegate_command', 'delegate_timeout_secs']}
      />
      <Group title="Starting" about="App launcher and login">
        <LauncherSwitches />
      </Group>
      <PracticeButton onStarted={onPractice} />
    </div>
  );
}
