import { access, constants, mkdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { failure } from '@screen-companion/errors';
import { createOverlay } from '@screen-companion/overlay';
import { checkSystem, hasDisplay, listScreens } from '@screen-companion/system';
import type { EngineChoice } from '../engines.ts';
import { type OpenedCompanion, openCompanion } from '../open-companion.ts';
import { openWorkspace } from '../workspace/index.ts';
import { attempt, type Check } from './check.ts';
import { pictureSaying, plainPicture, spoken } from './samples.ts';

const SAMPLE_WORDS = 'Open the settings';
const REINSTALL = 'Install Screen Companion again.';

function expectSample(found: string, did: string): string {
  if (found.toLowerCase().includes('settings')) return `${did} "${SAMPLE_WORDS}".`;
  throw failure('check_failed', `${did} "${found}" where "${SAMPLE_WORDS}" was expected.`, REINSTALL);
}

async function checkWorkspace(choice: EngineChoice): Promise<Check[]> {
  const { folder, modes, settings } = openWorkspace();
  return [
    await attempt('workspace', async () => {
      await mkdir(folder, { recursive: true, mode: 0o700 })
        .then(() => access(folder, constants.W_OK))
        .catch(() =>
          Promise.reject(
            failure(
              'check_failed',
              `${folder} cannot be written.`,
              'Set SCREEN_COMPANION_HOME to a folder that can.',
            ),
          ),
        );
      return folder;
    }),
    await attempt('settings', async () => `The hotkey is ${(await settings.read()).hotkey}.`),
    await attempt('modes', async () => {
      const { modes: good, broken } = await modes.scan();
      if (broken[0]) throw broken[0].error;
      return `${good.length} load.`;
    }),
    await attempt('engine', async () => {
      const opened = await openCompanion({ ...choice, image: plainPicture([0, 0, 0]) });
      await opened.close();
      return `${opened.engineName}.`;
    }),
  ];
}

async function checkModels(): Promise<Check[]> {
  let opened: OpenedCompanion | undefined;
  const reading = await attempt('reading', async () => {
    const overrides = { transcriber: 'on-device', captureScreen: true } as const;
    opened = await openCompanion({
      engine: 'on-device',
      speech: 'none',
      overrides,
      image: await pictureSaying(SAMPLE_WORDS),
    });
    opened.companion.start({ consent: true });
    const { frames } = await opened.companion.look();
    return expectSample(frames.flatMap(({ elements }) => elements.map(({ text }) => text)).join(' '), 'Read');
  });
  if (!opened) return [reading];
  const { voice, transcriber } = opened.onDevice;
  const speech = await attempt('speech and hearing', async () =>
    expectSample(
      await transcriber.transcribe(await spoken(voice, SAMPLE_WORDS), new AbortController().signal),
      'Said and heard',
    ),
  );
  await opened.close();
  return [reading, speech];
}

async function checkDesktop(): Promise<Check[]> {
  if (!hasDisplay()) {
    const fix = 'Use ask or chat with --image, or run doctor on a desktop.';
    return [{ part: 'desktop', ok: false, optional: true, detail: 'There is no display.', fix }];
  }
  const overlay = createOverlay({ screens: listScreens, onProblem() {} });
  const checks = [
    ...(await checkSystem()),
    await attempt('overlay', () => overlay.prepare().then(() => 'It opens.')),
  ];
  await overlay.close();
  return checks;
}

/** Tries everything that runs on this machine. The user's home folder is shown as `~`, so the report can be shared. */
export async function checkInstallation(choice: EngineChoice = {}): Promise<Check[]> {
  const system = {
    part: 'system',
    ok: true,
    detail: `Node ${process.versions.node} on ${process.platform} ${process.arch}.`,
  };
  const checks = [
    system,
    ...(await checkWorkspace(choice)),
    ...(await checkModels()),
    ...(await checkDesktop()),
  ];
  return checks.map((check) => ({ ...check, detail: check.detail.replaceAll(homedir(), '~') }));
}
