import { writeFile } from 'node:fs/promises';
import { openSettings } from '@screen-companion/config/node';
import { stringify } from 'yaml';
import type { Area, Fields } from '../area.ts';
import { expectFields, outcomeOf } from '../expect.ts';

/** A settings file, read back. We have more settings than upstream's five, and only those are compared. */
export const config: Area<Fields, Fields> = {
  async check(stored, expected, { home }) {
    const settings = openSettings(home);
    await writeFile(settings.file, stringify(stored));
    expectFields(await outcomeOf(() => settings.read()), expected);
  },
  ours: {
    defaults: (upstream) => ({ ...upstream, hotkey: 'ctrl+meta' }),
    'unknown-activation-mode': () => ({
      error: 'invalid_settings',
      message: /activation_mode.*push.*tap.*hands_free/,
    }),
  },
};
