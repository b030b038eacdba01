// Runs the Windows side of `system` for real: `e2e/wine/run.sh e2e/src/system-smoke.ts`, or on Windows itself.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { centerOf, contains } from '@screen-companion/pointing';
import {
  createMicrophone,
  createScreens,
  createSpeaker,
  type HotkeyEvent,
  keychain,
  listScreens,
  prefersReducedMotion,
  toNative,
  watchHotkey,
} from '@screen-companion/system';
import koffi from 'koffi';
import { openBackdrop } from '../wine/backdrop.ts';

const KEYEVENTF_KEYUP = 2;
const VIRTUAL_KEYS = { ctrl: 0xa2, meta: 0x5b, a: 0x41, escape: 0x1b };
/** Time for a window to be painted, or for a key to pass through the hook. */
const SETTLE_MS = 500;

async function seeing() {
  const all = await listScreens();
  const [screen] = all;
  assert(screen);
  const middle = toNative(centerOf(screen), screen, all);
  const backdrop = openBackdrop(middle);
  const screens = createScreens({ scope: () => [0] });
  try {
    backdrop.click(middle);
    await sleep(SETTLE_MS);
    const signal = AbortSignal.timeout(60_000);
    const [capture] = await screens.capture({ pixels: true, signal });
    assert(capture?.pixels && capture.mouse);
    const window = capture.windows?.find(({ title }) => title === 'Backdrop');
    assert(window?.focused && window.app === 'node', JSON.stringify(capture.windows));
    assert(contains(window.box, capture.mouse));
    const { data, width, height } = capture.pixels;
    const at = 4 * (Math.floor(height / 2) * width + Math.floor(width / 2));
    assert.deepEqual([...data.subarray(at, at + 4)], [255, 255, 255, 255]);
    assert.equal(await screens.selection(signal), undefined);
    assert(Array.isArray(await capture.tree?.(signal)));
  } finally {
    backdrop.close();
    await screens.close();
  }
}

async function hotkey() {
  const events: HotkeyEvent[] = [];
  const watch = await watchHotkey(
    { modifiers: ['ctrl', 'meta'] },
    (event) => events.push(event),
    console.error,
  );
  const send = koffi.load('user32.dll').func('void keybd_event(uint8_t, uint8_t, uint32_t, uintptr_t)');
  for (const chord of [['ctrl', 'meta'], ['ctrl', 'meta', 'a'], ['escape']] as const) {
    for (const flags of [0, KEYEVENTF_KEYUP]) for (const key of chord) send(VIRTUAL_KEYS[key], 0, flags, 0);
    await sleep(SETTLE_MS);
  }
  await watch.close();
  assert.deepEqual(events, ['down', 'up', 'down', 'other_key', 'escape']);
}

async function sound() {
  const speaker = createSpeaker();
  await speaker.play({ samples: new Float32Array(8000), sampleRate: 16_000 }).finally(speaker.close);
  const microphone = createMicrophone();
  const release = new AbortController();
  let heard = 0;
  for await (const samples of microphone.open(release.signal)) {
    heard += samples.length;
    if (heard >= 8000) release.abort();
  }
  await microphone.close();
  assert(heard >= 8000);
}

async function secrets() {
  await keychain.set('smoke-test', 'made-up ключ');
  assert.equal(await keychain.get('smoke-test'), 'made-up ключ');
  await keychain.delete('smoke-test');
  assert.equal(await keychain.get('smoke-test'), undefined);
}

for (const part of [seeing, hotkey, sound, secrets]) {
  try {
    await part();
    console.log(`ok: ${part.name}`);
  } catch (thrown) {
    console.error(`failed: ${part.name}`, thrown);
    process.exitCode = 1;
  }
}
console.log(`reduced motion: ${await prefersReducedMotion()}`);
