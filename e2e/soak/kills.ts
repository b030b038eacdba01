import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { openStore } from '@screen-companion/privacy/node';
import { install, type Run } from '../src/support/app.ts';
import { report } from './gauges.ts';
import { onDesktop } from './rig.ts';

/** The kill comes at a random moment of so long a run of writes. */
const WRITING_MS = 150;
/** These kill the desktop app. The rest kill `chat`, which writes by the same code with no pause for speech. */
const DESKTOP_EVERY = 5;

const { values } = parseArgs({ options: { kills: { type: 'string', default: '200' } } });

await onDesktop(async (desktop) => {
  const user = await install(desktop, { settings: { capture_screen: false, include_app_context: false } });
  const acknowledged = { notes: [] as string[], lines: [] as string[] };
  let notes = 0;

  async function keepDictating(run: Run, say: (text: string) => void) {
    for (;;) {
      say(`Note that parcel ${++notes} has arrived.`);
      await run.next('saved');
    }
  }

  for (let kill = 1; kill <= Number(values.kills); kill++) {
    const isDesktop = kill % DESKTOP_EVERY === 0;
    const run = isDesktop ? await user.start() : user.run('chat', '--yes', '--json');
    run.child.stdin?.on('error', () => {});
    const dictating = keepDictating(run, (text) =>
      isDesktop
        ? user.call('companion_text_turn', { text }).catch(() => {})
        : run.child.stdin?.write(`${text}\n`),
    ).catch((thrown) => thrown);
    while (run.all('saved').length === 0)
      if (await Promise.race([dictating, sleep(5)])) throw await dictating;
    await sleep(Math.random() * WRITING_MS);
    run.child.kill('SIGKILL');
    await dictating;
    acknowledged.notes.push(...run.all('saved').map(({ path }) => path));
    acknowledged.lines.push(...run.all('turn_ended').map(({ result }) => result.transcript));
  }

  const { history, notes: saved } = openStore(user.workspace);
  const whole = (await saved.list()).filter(({ content }) => /^parcel \d+ has arrived/i.test(content.trim()));
  const paths = new Set(whole.map(({ path }) => path));
  const lines = new Set((await history.search('parcel')).map(({ text }) => text));
  const lost = {
    notes: acknowledged.notes.filter((path) => !paths.has(path)).length,
    lines: acknowledged.lines.filter((line) => !lines.has(line)).length,
    torn_notes: (await saved.list()).length - whole.length,
  };
  const stray_files = [...(await user.files()).keys()].filter(
    (path) => !/\.(md|jsonl|yaml)$/.test(path),
  ).length;
  report('kills', {
    kills: Number(values.kills),
    notes: acknowledged.notes.length,
    lines: acknowledged.lines.length,
    lost,
    stray_files,
  });
  if (Object.values(lost).some(Boolean)) process.exitCode = 1;
});
