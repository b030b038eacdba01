import { SETTING_HELP, type SettingsData, settingsToData } from '@screen-companion/config';
import { openSettings, workspaceFolder } from '@screen-companion/config/node';
import { badInput } from '@screen-companion/errors';
import type { JsonFlag } from '../flags.ts';
import { print, printJson, printTable, tell } from '../terminal/output.ts';

const file = () => openSettings(workspaceFolder());
const isSetting = (name: string): name is keyof SettingsData => Object.hasOwn(SETTING_HELP, name);
const shown = (value: unknown) =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '(not set)');

/** `settings list` */
export async function list({ json }: JsonFlag): Promise<void> {
  const data = settingsToData(await file().read());
  if (json) return printJson(data);
  printTable(
    Object.keys(SETTING_HELP)
      .filter(isSetting)
      .map((name) => [name, shown(data[name]), SETTING_HELP[name]]),
  );
  tell(`They are kept in ${file().file}`);
}

/** `settings get` */
export async function get(name: string, { json }: JsonFlag): Promise<void> {
  if (!isSetting(name))
    throw badInput(
      'unknown_setting',
      'There is no setting with that name.',
      'Run "screen-companion settings" to see them.',
    );
  const value = settingsToData(await file().read())[name];
  if (json) printJson(value ?? null);
  else print(shown(value));
}

/** `settings set`, and with no value `settings unset` */
export async function set(name: string, typed: string | undefined, { json }: JsonFlag): Promise<void> {
  const data = settingsToData(
    await (typed === undefined ? file().update({ [name]: undefined }) : file().set(name, typed)),
  );
  if (json) printJson(data);
  else if (isSetting(name)) print(`${name}: ${shown(data[name])}`);
}
