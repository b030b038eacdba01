import { mkdirSync, watch } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '@screen-companion/config';

/** Asked for at each use. Every other setting is built into a companion or a session, so changing it reopens them. */
const FOLLOWED: readonly string[] = [
  'hotkey',
  'activationMode',
  'ttlSecs',
  'captureScreen',
  'includeAppContext',
  'screens',
  'spendingLimitUsd',
  'freeKey',
  'retentionDays',
  'delegateTimeoutSecs',
] satisfies (keyof Settings)[];
const ENGINE: readonly string[] = ['engine', 'model', 'baseUrl'] satisfies (keyof Settings)[];
/** An editor may empty the file before it writes it, and an empty file means the defaults. */
const SAVE_SETTLES_MS = 300;

/** What has to be done again when the settings go from one to the other. */
export function changesBetween(before: Settings, after: Settings) {
  const changed = (Object.keys({ ...before, ...after }) as (keyof Settings)[]).filter(
    (name) => !isDeepStrictEqual(before[name], after[name]),
  );
  return {
    any: changed.length > 0,
    keys: changed.includes('hotkey') || changed.includes('activationMode'),
    engine: changed.some((name) => ENGINE.includes(name)),
    companion: changed.some((name) => !FOLLOWED.includes(name)),
  };
}

/** Hears when an editor or the CLI saves the settings or the consents. Returns the function that stops it. */
export function watchWorkspace(folder: string, onSaved: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const watcher = watch(folder, { persistent: false }, (_, name) => {
      if (!/^(settings\.ya?ml|consents\.json)$/.test(name ?? '')) return;
      clearTimeout(timer);
      timer = setTimeout(onSaved, SAVE_SETTLES_MS).unref();
    }).on('error', () => {});
    return () => {
      clearTimeout(timer);
      watcher.close();
    };
  } catch {
    // The system's watches can run out. Changes from the panel and from RPC still apply.
    return () => {};
  }
}
