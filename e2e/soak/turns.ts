import { parseArgs } from 'node:util';
import { startGeminiServer } from '@screen-companion/gemini/testing';
import { install } from '../src/support/app.ts';
import { settingsPage } from '../src/support/pages.ts';
import { painted } from '../src/support/tab.ts';
import { askAloud } from '../src/support/user.ts';
import { cpuMs, holdings, report, spread } from './gauges.ts';
import { onDesktop } from './rig.ts';

const QUESTION = 'Where is the export button?';
const REPORT_EVERY = 100;
/** These are spoken and heard out. The rest are typed, and cut off by the next once they point and speak. */
const SPOKEN_EVERY = 25;

const { values } = parseArgs({
  options: { turns: { type: 'string', default: '2000' }, gemini: { type: 'boolean' } },
});

await onDesktop(async (desktop, tab) => {
  const gemini = values.gemini
    ? await startGeminiServer({
        records: false,
        reply: (_, model) => model.call('point_at', { label: 'Export' }).then(() => 'It is here.'),
      })
    : undefined;
  const user = await install(desktop, { gemini, settings: { ttl_secs: 0 } });
  await tab.show(settingsPage('<p id="news" style="margin-top: 200px"></p>'));
  const app = await user.start();
  let [latenciesMs, cpuBeforeMs, problems] = [[] as number[], cpuMs(user), 0];

  for (let turn = 1; turn <= Number(values.turns); turn++) {
    await tab.page.evaluate(`news.textContent = '${turn * 7919} photos are waiting'`);
    await painted(tab.page);
    app.forget();
    if (turn % SPOKEN_EVERY === 0) {
      await askAloud(desktop, app, QUESTION);
      await app.next('point');
      await app.next('turn_ended');
    } else {
      const askedAtMs = performance.now();
      user.call('companion_text_turn', { text: QUESTION }).catch(() => {});
      const { turn_id } = await app.next('turn_started');
      latenciesMs.push((await app.next('point', { turn_id })).atMs - askedAtMs);
      if (!app.all('caption').some((caption) => caption.turn_id === turn_id)) await app.next('caption');
    }
    for (const problem of app.problems()) report('problem', { turn, ...problem, count: ++problems });
    if (turn % REPORT_EVERY !== 0) continue;
    const cpu_ms_a_turn = Math.round((cpuMs(user) - cpuBeforeMs) / REPORT_EVERY);
    report('turns', { turn, pointer_ms: spread(latenciesMs), cpu_ms_a_turn, ...holdings(user) });
    [latenciesMs, cpuBeforeMs] = [[], cpuMs(user)];
  }
  await gemini?.close();
  if (problems > 0) process.exitCode = 1;
});
