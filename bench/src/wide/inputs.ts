import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { walkthroughMode } from '@screen-companion/config';
import { modeToYaml } from '@screen-companion/config/yaml';
import { HEARING_RATE, joinSamples, toWav } from '@screen-companion/core';
import { launchChromium } from '@screen-companion/e2e/browser';
import { createOnDevice } from '@screen-companion/on-device';
import { createRedactor } from '@screen-companion/privacy';
import { openStore } from '@screen-companion/privacy/node';
import { controlToAskFor } from '../ask-for.ts';
import { renderPage } from '../pages.ts';
import { spokenQuestion } from '../spoken-question.ts';

const PAGES = {
  sparse: { kind: 'sparse' },
  dense: { kind: 'dense' },
  '4K': { kind: 'dense', scale: 2 },
} as const;
const SHIPPED_MODES = 4;

/** A picture, and the name of something on it. */
export interface ScreenInput {
  name: string;
  file: string;
  label: string;
}

/** Small and large inputs, made in a temporary folder. */
export interface Inputs {
  folder: string;
  seed: number;
  screens: ScreenInput[];
  recordings: { name: string; file: string }[];
  workspaces: { name: string; home: string }[];
}

async function screensIn(folder: string, seed: number): Promise<ScreenInput[]> {
  const browser = await launchChromium();
  const screens = Object.entries(PAGES).map(async ([name, options]) => {
    const { png, words } = await renderPage(browser, { ...options, seed });
    await writeFile(join(folder, `${name}.png`), png);
    return { name, file: join(folder, `${name}.png`), label: controlToAskFor(words) };
  });
  return Promise.all(screens).finally(() => browser.close());
}

async function recordingsIn(folder: string): Promise<Inputs['recordings']> {
  const { voice, close } = createOnDevice();
  const short = await spokenQuestion(voice, 'Find save.', 1000);
  const sentence = await spokenQuestion(
    voice,
    'I have been looking through these settings for quite a while, and I cannot find where to save.',
    6000,
  );
  await close();
  const files = Object.entries({ '1 s': short, '90 s': joinSamples(Array(15).fill(sentence)) }).map(
    async ([name, samples]) => {
      await writeFile(join(folder, `${name}.wav`), toWav({ samples, sampleRate: HEARING_RATE }));
      return { name, file: join(folder, `${name}.wav`) };
    },
  );
  return Promise.all(files);
}

async function workspaceIn(
  folder: string,
  modes: number,
  sessions: number,
): Promise<Inputs['workspaces'][number]> {
  const home = join(folder, `home-${modes}`);
  await mkdir(join(home, 'configs'), { recursive: true });
  for (let mode = SHIPPED_MODES; mode < modes; mode++) {
    await writeFile(
      join(home, 'configs', `task-${mode}.yaml`),
      modeToYaml(walkthroughMode(`task-${mode}`, [{ say: 'Click Save.', pointAt: 'Save' }])),
    );
  }
  const [store, { redact }] = [openStore(home), createRedactor({})];
  for (let line = 0; line < sessions * 10; line++) {
    await store.append(`s${line % sessions}`, {
      role: 'user',
      text: redact(`Where is the button for invoice ${line}?`),
      atMs: Date.now(),
    });
  }
  return { name: `${modes} modes, ${sessions} sessions`, home };
}

/** The caller removes `folder`. */
export async function makeInputs(seed: number): Promise<Inputs> {
  const folder = await mkdtemp(join(tmpdir(), 'screen-companion-bench-'));
  const workspaces = [await workspaceIn(folder, 5, 1), await workspaceIn(folder, 500, 10_000)];
  return {
    folder,
    seed,
    workspaces,
    screens: await screensIn(folder, seed),
    recordings: await recordingsIn(folder),
  };
}
