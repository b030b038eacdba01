import type { SettingsData } from '@screen-companion/config';

/** How one setting is shown. A `list` has an item on each line. */
export type Field = { label: string; help?: string } & (
  | { kind: 'switch' | 'text' | 'number' | 'list' }
  | { kind: 'choice'; choices: [label: string, value: unknown][] }
);

/** A setting with a field of its own. The other three are the engine's form. */
export type FieldName = Exclude<keyof SettingsData, 'engine' | 'model' | 'base_url'>;

/** Every setting. One that is typed and has no `help` here shows the line that the CLI does. */
export const FIELDS: Record<FieldName, Field> = {
  hotkey: { label: 'Hotkey', kind: 'text' },
  activation_mode: {
    label: 'How you ask',
    kind: 'choice',
    choices: [
      ['Hold the hotkey', 'push'],
      ['Press to start, and again to end', 'tap'],
      ['Hands-free', 'hands_free'],
    ],
  },
  captions: { label: 'Show captions', kind: 'switch' },
  reduced_motion: {
    label: 'The pointer',
    kind: 'choice',
    choices: [
      ['Follows the system', undefined],
      ['Flies to its target', false],
      ['Appears without moving', true],
    ],
  },
  capture_screen: { label: 'See my screen', kind: 'switch' },
  include_app_context: { label: "Know the front window's app and title", kind: 'switch' },
  screens: {
    label: 'What it sees',
    kind: 'choice',
    choices: [
      ["The front window's monitor", 'front_screen'],
      ['Only the front window', 'front_window'],
      ['Every monitor', 'all'],
      ['Only the first monitor', [0]],
      ['Only the second monitor', [1]],
      ['Only the third monitor', [2]],
    ],
  },
  blocked_apps: { label: 'Apps to cover', kind: 'list' },
  blocked_titles: { label: 'Window titles to cover', kind: 'list' },
  secret_patterns: { label: 'Secrets to cover', kind: 'list' },
  retention_days: {
    label: 'Keep the history for',
    kind: 'number',
    help: 'Days. Empty: until you delete it.',
  },
  ttl_secs: {
    label: 'Length of a session',
    kind: 'number',
    help: 'Seconds, from the next session on; 0 for no limit.',
  },
  spending_limit_usd: { label: 'Spending limit in US dollars', kind: 'number' },
  free_key: { label: 'My key is not billed', kind: 'switch' },
  context_chars: { label: 'Screen text in a turn', kind: 'number' },
  gemini_voice: { label: 'Gemini voice', kind: 'text' },
  transcriber: {
    label: 'Hearing, except with Gemini',
    kind: 'choice',
    choices: [
      ['On this device', 'on-device'],
      ['Whisper', 'whisper'],
    ],
  },
  transcriber_base_url: { label: 'Whisper address', kind: 'text' },
  voice: {
    label: 'Voice, except with Gemini',
    kind: 'choice',
    choices: [
      ['On this device', 'on-device'],
      ['ElevenLabs', 'elevenlabs'],
    ],
  },
  voice_id: { label: 'ElevenLabs voice', kind: 'text' },
  voice_base_url: { label: 'ElevenLabs address', kind: 'text' },
  models_dir: { label: 'Folder of models', kind: 'text' },
  delegate_command: { label: 'Delegate', kind: 'list' },
  delegate_timeout_secs: { label: 'Time for a task', kind: 'number' },
};
