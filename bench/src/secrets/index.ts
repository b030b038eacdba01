import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { launchChromium } from '@screen-companion/e2e/browser';
import { badInput } from '@screen-companion/errors';
import { createOnDevice } from '@screen-companion/on-device';
import type { TextReader } from '@screen-companion/vision';
import { seeded } from '../random.ts';
import { measureMadeUp, measureReal } from './measures.ts';
import { renderScreens } from './screens.ts';

const LEAST_SECRETS = 200;
const MOST_WORDS_COVERED_PERCENT = 2;
const MOST_REAL_TEXT_COVERED_PERCENT = 1;

interface Outcome {
  figures: object;
  lines: string[];
  met: boolean;
}

async function onMadeUpScreens(reader: TextReader, seed: number, keep?: string): Promise<Outcome> {
  console.error(`Rendering and reading screens from seed ${seed}.`);
  const browser = await launchChromium();
  const screens = await renderScreens(browser, seeded(seed), LEAST_SECRETS).finally(() => browser.close());
  const figures = await measureMadeUp(reader, screens, keep);
  const { secrets, readable, secretlint, words, words_covered_percent: covered, leaks } = figures;
  return {
    figures: { seed, ...figures },
    met: readable === 0 && covered <= MOST_WORDS_COVERED_PERCENT,
    lines: [
      `Seed ${seed}: ${secrets} secrets and ${words} ordinary words on ${screens.length} screens`,
      `Secrets with any character readable: ${readable} (target 0)`,
      `Ordinary words covered: ${covered}% (target at most ${MOST_WORDS_COVERED_PERCENT}%)`,
      `Missed by secretlint ${secretlint.version} on the same OCR text: ${secretlint.missed}`,
      ...leaks.map(
        ({ screen, x, y, kind, setting, visible, length }) =>
          `  Screen ${screen} at ${x},${y}: ${visible} of ${length} characters (${kind}; ${setting})`,
      ),
    ],
  };
}

async function onRealScreens(reader: TextReader, folder: string, keep?: string): Promise<Outcome> {
  const figures = await measureReal(reader, folder, keep);
  const { screenshots, text_covered_percent: covered } = figures;
  return {
    figures,
    met: covered <= MOST_REAL_TEXT_COVERED_PERCENT,
    lines: [
      `Text covered on ${screenshots} screenshots: ${covered}% (target at most ${MOST_REAL_TEXT_COVERED_PERCENT}%)`,
    ],
  };
}

/** `[--seed N] [--json] [--keep DIR] [--real PATH]`. A missed target sets the exit code to 1. */
export async function run(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: { seed: text, keep: text, real: text, json: { type: 'boolean' } },
  });
  const seed = Number(values.seed ?? randomInt(2 ** 31));
  if (!Number.isInteger(seed))
    throw badInput('bad_seed', `"${values.seed}" is not a seed.`, 'Give a whole number.');
  const { reader, close } = createOnDevice();
  const { figures, lines, met } = await (values.real === undefined
    ? onMadeUpScreens(reader, seed, values.keep)
    : onRealScreens(reader, values.real, values.keep)
  ).finally(close);
  console.log(values.json ? JSON.stringify({ ...figures, met }) : lines.join('\n'));
  if (!met) process.exitCode = 1;
}
