import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { usePanel } from '../context.ts';
import { PracticeButton } from '../parts/practice-button.tsx';
import { Problems } from '../parts/problems.tsx';
import { MicrophoneTest } from '../setup/microphone-test.tsx';
import { Permissions } from '../setup/permissions.tsx';
import { Consents } from './consents.tsx';
import { EngineForm } from './engine-form.tsx';
import type { FieldName } from './fields.ts';
import { Keys } from './keys.tsx';
import { LauncherSwitches } from './launcher.tsx';
import { Setting } from './setting.tsx';

/** Its content exists only while it is open, so that the keychain is not asked before it is needed. */
function Group({
  title,
  fields = [],
  children,
}: {
  title: string;
  fields?: FieldName[];
  children?: ComponentChildren;
}) {
  const [open, setOpen] = useState(false);
  return (
    <details class="card" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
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
  const { platform } = usePanel().state;
  return (
    <div class="view">
      <h2>Settings</h2>
      <Problems of="settings" />
      <Group title="Engine">
        <EngineForm />
      </Group>
      <Group
        title="Asking and answering"
        fields={['hotkey', 'activation_mode', 'reduced_motion', 'captions']}
      >
        <Problems of="hotkey" />
        <MicrophoneTest />
      </Group>
      <Group
        title="Privacy"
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
      <Group title="Consent">
        <Consents />
        {platform === 'darwin' && <Permissions />}
      </Group>
      <Group title="Keys">
        <Keys />
      </Group>
      <Group title="Limits" fields={['ttl_secs', 'spending_limit_usd', 'free_key', 'context_chars']} />
      <Group
        title="Speech"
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
      <Group title="Delegated work" fields={['delegate_command', 'delegate_timeout_secs']} />
      <Group title="Starting">
        <LauncherSwitches />
      </Group>
      <PracticeButton onStarted={onPractice} />
    </div>
  );
}
