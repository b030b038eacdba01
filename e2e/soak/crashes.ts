import { install } from '../src/support/app.ts';
import { settingsPage } from '../src/support/pages.ts';
import { askAloud, seePointer, until } from '../src/support/user.ts';
import { report } from './gauges.ts';
import { onDesktop } from './rig.ts';

const QUESTION = 'Where is the export button?';
const PARTS = [
  'overlay',
  'text-models',
  'speech-models',
  'screen',
  'accessibility',
  'speaker',
  'microphone',
  'hotkey',
];

await onDesktop(async (desktop, tab) => {
  const user = await install(desktop);
  await tab.show(settingsPage('<p id="news" style="margin-top: 200px"></p>'));
  const app = await user.start();
  const told = () => app.problems().map(({ message }) => message);

  /** The whole path must work: key, microphone, models, pointer and speaker. */
  async function expectAnswer() {
    const speaker = await desktop.recordSpeaker();
    await askAloud(desktop, app, QUESTION);
    await app.next('point');
    await seePointer(desktop, app);
    await app.next('turn_ended');
    if (!(await speaker.stop()).samples.some(Boolean)) throw new Error('The answer was not heard.');
  }

  async function crashInTurn(part: string, moment: 'level' | 'caption', crash: () => unknown) {
    await tab.page.evaluate(`news.textContent = 'The ${part} is about to crash'`);
    app.forget();
    await desktop.hold();
    await app.next('level');
    if (moment === 'level') await crash();
    await desktop.speak(QUESTION).catch(() => {});
    await desktop.release();
    if (moment === 'caption') await app.next('caption').then(crash);
    await app.next('turn_ended');
  }

  await expectAnswer();
  for (const part of PARTS) {
    const moment = part === 'speaker' || part === 'overlay' ? 'caption' : 'level';
    await crashInTurn(part, moment, () => user.kill(part));
    const said = told();
    await expectAnswer();
    report('recovered', { from: part, said });
  }

  for (const moment of ['level', 'caption'] as const) {
    await crashInTurn('sound server', moment, () => desktop.crash('pulseaudio'));
    const said = told();
    await desktop.restartSound();
    await expectAnswer();
    report('recovered', {
      from: `sound server, while ${moment === 'level' ? 'listening' : 'speaking'}`,
      said,
    });
  }

  await desktop.crash('xorg');
  await until('no process is left', () => user.processes().length === 0);
  const { code, stderr } = await app.exited;
  report('exited', { after: 'X server', code, said: stderr.trim().split('\n').at(-1) });
});
