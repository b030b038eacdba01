import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { PRACTICE_WALKTHROUGH } from '@screen-companion/desktop/practice';
import { startGeminiServer } from '@screen-companion/gemini/testing';
import { type Installation, install, type Run } from '../src/support/app.ts';
import type { Desktop } from '../src/support/desktop.ts';
import { settingsPage } from '../src/support/pages.ts';
import { showPortal } from '../src/support/portal.ts';
import type { Tab } from '../src/support/tab.ts';
import { askAloud, seePointer, until } from '../src/support/user.ts';
import { cpuMs, memoryByProcess, memoryMb, report, spread } from './gauges.ts';
import { onDesktop } from './rig.ts';
import { connectDisplay } from './x11.ts';

const QUESTION = 'Where is the export button?';
const REPEATS = 9;
const IDLE_SAMPLE_MS = 30_000;
const REST_MS = 5 * 60_000;
/** The green of the listening mark, and a row of pixels through its bars. */
const MARK = { color: 0x4ade9b, box: { x: 880, y: 985, width: 80, height: 12 } };
const RATE = 16_000;

/** A page that fills its window with text which no earlier one had. */
function densePage(number: number): string {
  const lines = Array.from(
    { length: 40 },
    (_, line) =>
      `Album ${number * 100 + line} holds ${line * 37} photos from the summer, shared with ${line + number} friends and kept for a year.`,
  );
  return settingsPage(`<p style="columns: 2; font-size: 13px">${lines.join('<br>')}</p>`);
}

async function reportIdle(name: string, user: Installation) {
  const beforeMs = cpuMs(user);
  await sleep(IDLE_SAMPLE_MS);
  const cpu_percent = Number(((100 * (cpuMs(user) - beforeMs)) / IDLE_SAMPLE_MS).toFixed(2));
  report(name, { pss_mb: memoryMb(user), cpu_percent, memory: memoryByProcess(user) });
}

async function askAboutNewPages(
  desktop: Desktop,
  tab: Tab,
  app: Run,
  each = async (ask: () => Promise<void>) => ask(),
) {
  for (let page = 0; page < 4; page++) {
    await tab.show(densePage(page));
    await each(async () => {
      await askAloud(desktop, app, QUESTION);
      await app.next('turn_ended');
    });
  }
}

const FIGURES: Record<string, (desktop: Desktop, tab: Tab) => Promise<void>> = {
  async memory(desktop, tab) {
    const user = await install(desktop);
    const app = await user.start();
    await sleep(5000);
    await reportIdle('idle before the first turn', user);
    let peak = { pss_mb: 0, memory: {} };
    const sampling = setInterval(() => {
      const pss_mb = memoryMb(user);
      if (pss_mb > peak.pss_mb) peak = { pss_mb, memory: memoryByProcess(user) };
    }, 200).unref();
    await askAboutNewPages(desktop, tab, app);
    clearInterval(sampling);
    report('peak', peak);
    await sleep(REST_MS - IDLE_SAMPLE_MS);
    await reportIdle('idle five minutes after the last turn', user);
  },

  async mark(desktop) {
    const app = await (await install(desktop)).start();
    const display = connectDisplay(desktop.env.DISPLAY);
    const timesMs: number[] = [];
    for (let press = 0; press <= REPEATS; press++) {
      await sleep(2000);
      const pressedAtMs = display.hold();
      timesMs.push((await display.whenShown(MARK.color, MARK.box)) - pressedAtMs);
      await desktop.run('xdotool', 'key', 'Escape');
      await desktop.release();
      await app.next('turn_ended');
    }
    display.close();
    report('key down to the listening mark', {
      first_ms: Math.round(timesMs[0] ?? 0),
      later_ms: spread(timesMs.slice(1)),
    });
  },

  async silence(desktop) {
    // The loopback server's speech is an unbroken tone, so the last sample is where it was cut.
    const gemini = await startGeminiServer({ reply: () => 'This answer goes on. '.repeat(30) });
    const app = await (await install(desktop, { gemini })).start();
    const display = connectDisplay(desktop.env.DISPLAY);
    const timesMs: number[] = [];
    for (let press = 0; press < REPEATS; press++) {
      const speaker = await desktop.recordSpeaker(RATE);
      await askAloud(desktop, app, QUESTION);
      await until('the answer is heard', () => speaker.heard().samples.some(Boolean));
      await sleep(1000);
      const pressedAt = speaker.heard().samples.length;
      display.hold();
      await sleep(1000);
      const { samples } = await speaker.stop();
      timesMs.push((1000 * (samples.findLastIndex((sample) => Math.abs(sample) > 0.01) - pressedAt)) / RATE);
      await desktop.release();
      await until('the turn is over', () => app.all('turn_ended').length === 2 * (press + 1));
    }
    display.close();
    await gemini.close();
    report('interruption to silence', { ms: spread(timesMs) });
  },

  async steps(desktop, tab) {
    const timesMs: number[] = [];
    for (let round = 0; round < 3; round++) {
      const user = await install(desktop);
      await user.addMode('practice', PRACTICE_WALKTHROUGH);
      await showPortal(desktop, tab);
      const app = user.run('desktop', '--yes', '--no-panel', '--json', '--mode', 'practice');
      for (const index of PRACTICE_WALKTHROUGH.keys()) {
        await app.next('point');
        const tip = await seePointer(desktop, app);
        await sleep(1000 + 1000 * Math.random());
        await desktop.click(tip);
        const clickedAtMs = performance.now();
        timesMs.push((await app.next('step', { index, status: 'done' })).atMs - clickedAtMs);
      }
      user.kill();
    }
    report('click to step noticed', { ms: spread(timesMs), each: timesMs.map(Math.round) });
  },

  async stall(desktop, tab) {
    const gemini = await startGeminiServer({
      reply: (_, model) => model.call('point_at', { label: 'Export' }).then(() => 'It is here.'),
    });
    for (const engine of [undefined, gemini]) {
      const nodeFlags = ['--import', new URL('stall-probe.mjs', import.meta.url).href];
      const user = await install(desktop, { gemini: engine, nodeFlags });
      const app = await user.start();
      const turns: object[] = [];
      await askAboutNewPages(desktop, tab, app, async (ask) => {
        app.child.kill('SIGUSR2');
        await ask();
        app.child.kill('SIGUSR2');
        turns.push(JSON.parse((await app.next('warning', { code: 'stall' })).message));
      });
      user.kill();
      report('longest stall in each turn', { engine: engine ? 'gemini' : 'on-device', turns });
    }
    await gemini.close();
  },
};

const { positionals } = parseArgs({ allowPositionals: true });
for (const name of positionals.length > 0 ? positionals : Object.keys(FIGURES)) {
  const measure = FIGURES[name];
  if (!measure)
    throw new Error(`There is no figure "${name}". There are: ${Object.keys(FIGURES).join(', ')}.`);
  await onDesktop(measure);
}
