import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { centerOf, contains } from '@screen-companion/pointing';
import type { TextReader } from '@screen-companion/vision';
import { rounded } from '../row.ts';
import { shareVisible } from './judge.ts';
import { mask } from './mask.ts';
import type { TestScreen } from './screens.ts';
import { loadSecretlint, SECRETLINT_VERSION } from './secretlint.ts';

/** A character with this much of its ink left may be guessed, and one such character makes its secret readable. */
const READABLE_SHARE = 0.4;
/** A word with less of its ink left counts as covered. */
const LEGIBLE_SHARE = 0.6;

async function keepPicture(folder: string | undefined, name: string, png: Uint8Array): Promise<void> {
  if (folder === undefined) return;
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, `${name}.png`), png);
}

/** What is left of the secrets and the ordinary words of made-up screens. */
export async function measureMadeUp(reader: TextReader, screens: readonly TestScreen[], keep?: string) {
  const secretlint = await loadSecretlint();
  const leaks = [];
  const covered: string[] = [];
  let [secrets, words, flagged] = [0, 0, 0];
  for (const [index, screen] of screens.entries()) {
    const { before, after, png, lines } = await mask(reader, screen.png, screen.scale);
    await keepPicture(keep, `screen-${index}`, screen.png);
    await keepPicture(keep, `screen-${index}-masked`, png);
    const flags = await secretlint(lines.map(({ text }) => text));
    for (const { kind, setting, characters } of screen.secrets) {
      const own = lines.filter(({ box }) =>
        characters.some((character) => contains(box, centerOf(character))),
      );
      // The peer is credited with a whole secret for flagging any part of any of its lines.
      if (own.some((line) => flags[lines.indexOf(line)])) flagged++;
      const visible = characters.filter((box) => shareVisible(before, after, box) >= READABLE_SHARE);
      const [first] = visible;
      if (!first) continue;
      const [x, y] = [Math.round(first.x), Math.round(first.y)];
      leaks.push({
        screen: index,
        x,
        y,
        kind,
        setting,
        visible: visible.length,
        length: characters.length,
        read_as: own.map(({ text }) => text),
      });
    }
    secrets += screen.secrets.length;
    words += screen.words.length;
    const hidden = screen.words.filter((box) => shareVisible(before, after, box) < LEGIBLE_SHARE);
    covered.push(...hidden.map(({ text }) => text));
  }
  return {
    screens: screens.length,
    secrets,
    readable: leaks.length,
    words,
    words_covered_percent: rounded((100 * covered.length) / words),
    words_covered: covered,
    secretlint: { version: SECRETLINT_VERSION, missed: secrets - flagged },
    leaks,
  };
}

/** The share of the text that is covered on the screenshots in a folder's `images/`, which should hold no secret. */
export async function measureReal(reader: TextReader, folder: string, keep?: string) {
  const names = (await readdir(join(folder, 'images'))).filter((name) => /\.(png|jpe?g)$/i.test(name));
  let [characters, covered] = [0, 0];
  for (const name of names) {
    const { before, after, png, lines } = await mask(reader, await readFile(join(folder, 'images', name)), 1);
    await keepPicture(keep, parse(name).name, png);
    for (const { text, box } of lines) {
      characters += text.length;
      covered += text.length * (1 - shareVisible(before, after, box));
    }
  }
  return {
    screenshots: names.length,
    characters,
    text_covered_percent: rounded((100 * covered) / characters),
  };
}
