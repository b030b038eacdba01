import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { openLauncher } from './launcher.ts';

const LAUNCH = {
  command: ['/opt/my node/node', `/Дом/it's "$5" & 50% <a\\b>.js`],
  home: '/my work',
  icon: '/my icon.svg',
};

let userFolder: string;
const launcherOn = (platform: NodeJS.Platform, env = {}) =>
  openLauncher(LAUNCH, { platform, userFolder, env });

beforeEach(async () => {
  userFolder = await mkdtemp(join(tmpdir(), 'launcher '));
});
afterEach(() => rm(userFolder, { recursive: true }));

it.each(['linux', 'darwin'] as const)('adds and removes each entry by itself on %s', async (platform) => {
  const launcher = launcherOn(platform);
  const listed = () => [launcher.has('launcher'), launcher.has('login')];
  await launcher.set('login', false);
  await launcher.set('launcher', true);
  await launcher.set('launcher', true);
  expect(listed()).toEqual([true, false]);
  await launcher.set('login', true);
  await launcher.set('launcher', false);
  expect(listed()).toEqual([false, true]);
});

it('quotes a path as the Desktop Entry Specification says, in the XDG folder', async () => {
  const path = await launcherOn('linux', { XDG_CONFIG_HOME: join(userFolder, 'x') }).set('login', true);
  expect(path).toBe(join(userFolder, 'x', 'autostart', 'screen-companion.desktop'));
  expect((await readFile(path, 'utf8')).split('\n')).toContain(
    String.raw`Exec="/usr/bin/env" "SCREEN_COMPANION_HOME=/my work" "/opt/my node/node" "/Дом/it's \\"\\$5\\" & 50%% <a\\\\b>.js" "--no-panel"`,
  );
});

it("keeps a path as text in macOS's script and property list", async () => {
  const launcher = launcherOn('darwin');
  const script = await readFile(
    join(await launcher.set('launcher', true), 'Contents/MacOS/screen-companion'),
    'utf8',
  );
  expect(script).toContain(String.raw`'/opt/my node/node' '/Дом/it'\''s "$5" & 50% <a\b>.js'`);
  expect(await readFile(await launcher.set('login', true), 'utf8')).toContain(
    String.raw`<string>/Дом/it's "$5" &#38; 50% &#60;a\b&#62;.js</string><string>--no-panel</string>`,
  );
});

it('names the file that cannot be written', async () => {
  await writeFile(join(userFolder, '.config'), '');
  await expect(launcherOn('linux').set('login', true)).rejects.toMatchObject({
    code: 'launcher_failed',
    message: expect.stringContaining('screen-companion.desktop'),
  });
});
