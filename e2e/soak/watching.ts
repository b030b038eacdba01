import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startGeminiServer } from '@screen-companion/gemini/testing';
import { install } from '../src/support/app.ts';
import { settingsPage } from '../src/support/pages.ts';
import { receivedBy } from '../src/support/senses.ts';
import { until } from '../src/support/user.ts';
import { cpuMs, holdings, report, spread } from './gauges.ts';
import { onDesktop } from './rig.ts';

const CHANGE_EVERY_MS = 10_000;
const CHANGES_A_REPORT = 18;

const { values } = parseArgs({
  options: {
    minutes: { type: 'string', default: '30' },
    // Google ends a connection about this often.
    'connection-secs': { type: 'string', default: '540' },
  },
});

await onDesktop(async (desktop, tab) => {
  const gemini = await startGeminiServer();
  const renewing = setInterval(() => gemini.goAway(), 1000 * Number(values['connection-secs'])).unref();
  const user = await install(desktop, { gemini, settings: { ttl_secs: 0, spending_limit_usd: 100 } });
  await tab.show(settingsPage('<p><input autofocus></p><pre id="log" style="font-size: 15px"></pre>'));
  const app = await user.start('--mode', 'pair-debug', '--goal', 'Find the fault');
  const frames = () => receivedBy(gemini).images.length;
  await until('the first frame is sent', frames);
  const startedAtMs = performance.now();
  const minutes = () => (performance.now() - startedAtMs) / 60_000;
  let [latenciesMs, before] = [[] as number[], { cpuMs: cpuMs(user), atMs: startedAtMs }];

  for (let changes = 1; minutes() < Number(values.minutes); changes++) {
    const [sent, rested] = [frames(), sleep(CHANGE_EVERY_MS)];
    const line = `Error: request ${changes * 7919} was refused by the server`;
    await tab.page.evaluate(
      `log.textContent = [...log.textContent.split('\\n').slice(-20), '${line}'].join('\\n')`,
    );
    const changedAtMs = performance.now();
    await until(`change ${changes} is sent`, () => frames() > sent);
    latenciesMs.push(performance.now() - changedAtMs);
    await rested;
    if (changes % CHANGES_A_REPORT !== 0) continue;
    const now = { cpuMs: cpuMs(user), atMs: performance.now() };
    const cpu_percent = Math.round((100 * (now.cpuMs - before.cpuMs)) / (now.atMs - before.atMs));
    const counts = { minute: Math.round(minutes()), changes, frames: frames() - 1 };
    report('watching', { ...counts, sent_ms: spread(latenciesMs), cpu_percent, ...holdings(user) });
    [latenciesMs, before] = [[], now];
  }
  clearInterval(renewing);
  const problems = [...app.problems(), ...gemini.refusals];
  report('watched', { connections: gemini.connections.length, problems });
  await gemini.close();
  if (problems.length > 0) process.exitCode = 1;
});
