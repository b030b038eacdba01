import type { Hotkey } from '@screen-companion/config';
import { asCompanionError, type CompanionError, failure } from '@screen-companion/errors';
import { hostProcess } from '@screen-companion/subprocess';
import { hasDisplay, isWayland } from './display.ts';
import type { HotkeyListener, HotkeyProcess } from './hotkey.entry.ts';
import type { HotkeyEvent } from './keys/chord.ts';

const START_TIMEOUT_MS = 15_000;
/** A hook that dies twice within this time is given up on. */
const CRASH_WINDOW_MS = 10_000;

function assertWatchable() {
  if (isWayland()) {
    throw failure(
      'no_hotkey',
      'Wayland does not let an app watch for a hotkey.',
      'In the keyboard settings of your desktop, bind a shortcut to `screen-companion toggle`.',
    );
  }
  if (!hasDisplay()) {
    throw failure(
      'no_hotkey',
      'There is no desktop to watch for a hotkey on.',
      'Type with `screen-companion chat`.',
    );
  }
}

/**
 * Resolves once the hotkey works, or rejects with `no_hotkey`. A hook that dies is started again, and `onProblem`
 * hears only if that fails. Watching does not keep the program alive.
 */
export async function watchHotkey(
  hotkey: Hotkey,
  on: (event: HotkeyEvent) => void,
  onProblem: (problem: CompanionError) => void,
): Promise<{ close(): Promise<void> }> {
  assertWatchable();
  let watching = false;
  let held = false;
  let crashedAtMs = Number.NEGATIVE_INFINITY;

  function notify(event: HotkeyEvent) {
    held = event === 'down';
    on(event);
  }

  function giveUp(thrown: unknown) {
    if (!watching) return;
    void close();
    // A hook that is started while its display goes may hang or crash instead of failing.
    const { problem, fix } = asCompanionError(thrown, 'no_hotkey', 'The hotkey stopped working');
    onProblem(failure('no_hotkey', problem, fix));
  }

  function close() {
    watching = false;
    return child.close();
  }

  const child = hostProcess<HotkeyProcess, HotkeyListener>({
    entry: new URL('../dist/hotkey.js', import.meta.url),
    name: 'The hotkey',
    local: { notify },
    timeoutMs: START_TIMEOUT_MS,
    onExit() {
      if (!watching) return;
      if (held) notify('other_key');
      const again = performance.now() - crashedAtMs < CRASH_WINDOW_MS;
      crashedAtMs = performance.now();
      if (again) giveUp(failure('no_hotkey', 'The hotkey stopped working.', 'Start the app again.'));
      else child.call.watch(hotkey).catch(giveUp);
    },
  });

  try {
    await child.call.watch(hotkey);
  } catch (thrown) {
    await close();
    throw thrown;
  }
  watching = true;
  return { close };
}
