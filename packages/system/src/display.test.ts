import { afterEach, describe, expect, test, vi } from 'vitest';
import { createScreens, hasDisplay, keychain, watchHotkey } from './index.ts';

describe.runIf(process.platform === 'linux')('on Linux', () => {
  afterEach(() => void vi.unstubAllEnvs());

  test('a server has no screen and no keychain, and says so', async () => {
    for (const name of ['DISPLAY', 'WAYLAND_DISPLAY', 'DBUS_SESSION_BUS_ADDRESS', 'XDG_RUNTIME_DIR']) {
      vi.stubEnv(name, undefined);
    }
    const capture = createScreens({ scope: () => 'all' }).capture({
      pixels: true,
      signal: new AbortController().signal,
    });
    await expect(capture).rejects.toMatchObject({ code: 'no_display' });
    expect([hasDisplay(), await keychain.get('gemini')]).toEqual([false, undefined]);
    await expect(keychain.set('gemini', 'made-up')).rejects.toMatchObject({ code: 'no_keychain' });
  });

  test('on Wayland the hotkey is never reported as working, and toggle is named', async () => {
    vi.stubEnv('WAYLAND_DISPLAY', 'wayland-0');
    await expect(watchHotkey({ modifiers: ['ctrl', 'meta'] }, vi.fn(), vi.fn())).rejects.toThrow(/toggle/);
  });
});
