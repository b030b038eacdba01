import { fileURLToPath } from 'node:url';
import { PRACTICE_WALKTHROUGH } from '@screen-companion/desktop/practice';
import sharp from 'sharp';
import { install } from '../src/support/app.ts';
import { showPortal } from '../src/support/portal.ts';
import { seePointer } from '../src/support/user.ts';
import { onDesktop } from './rig.ts';

const FILE = fileURLToPath(new URL('../../docs/images/overlay.png', import.meta.url));
const MONITOR = { x: 0, y: 0, width: 1920, height: 1080 };

await onDesktop(async (desktop, tab) => {
  await showPortal(desktop, tab);
  await desktop.run('xdotool', 'key', 'F11', 'mousemove', 1800, 900);
  await tab.page.waitForFunction('innerHeight === screen.height');
  await tab.page.getByRole('button', { name: 'Bot' }).click();
  const user = await install(desktop);
  await user.addMode('practice', PRACTICE_WALKTHROUGH);
  const app = user.run('desktop', '--yes', '--no-panel', '--json', '--mode', 'practice');
  await app.next('point');
  await app.next('turn_ended');
  await seePointer(desktop, app);
  const { data, ...size } = await desktop.glance(MONITOR);
  await sharp(data, { raw: { ...size, channels: 4 } })
    .removeAlpha()
    .png({ compressionLevel: 9 })
    .toFile(FILE);
}, 2);
