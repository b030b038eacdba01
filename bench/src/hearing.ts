import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { HEARING_RATE } from '@screen-companion/core';
import { badInput } from '@screen-companion/errors';
import { createOnDevice, decodeWav } from '@screen-companion/on-device';
import { ALL_LABELS } from './control-pages.ts';
import { rounded } from './row.ts';

/** A line of a CMU Sphinx transcript: `<s> the words </s> (name of the recording)`. */
const TRANSCRIPT_LINE = /^<s>(.*)<\/s>\s*\((.+)\)/gm;
const USAGE =
  "Give a folder of WAV files with Sphinx transcripts, such as that of Debian's pocketsphinx-testdata.";

/** Spellings that say the same: the transcripts have no digits and no abbreviations. */
const SPOKEN: Record<string, string> = {
  ...Object.fromEntries('zero one two three four five six seven eight nine ten'.split(' ').entries()),
  mr: 'mister',
};

const wordsOf = (text: string) =>
  (text.toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? []).map((word) => SPOKEN[word] ?? word);

/** The fewest words to add, drop or replace to turn one list into the other. */
function wordErrors(said: string[], heard: string[]): number {
  let row = Array.from({ length: heard.length + 1 }, (_, count) => count);
  for (const [count, word] of said.entries()) {
    const next = [count + 1];
    for (const [at, other] of heard.entries()) {
      next.push(
        Math.min((row[at] ?? 0) + Number(word !== other), (row[at + 1] ?? 0) + 1, (next[at] ?? 0) + 1),
      );
    }
    row = next;
  }
  return row.at(-1) ?? 0;
}

async function recordingsIn(folder: string): Promise<{ file: string; said: string }[]> {
  const files = (await readdir(folder, { recursive: true })).map((name) => join(folder, name));
  const transcripts = await Promise.all(
    files.filter((file) => file.endsWith('transcription')).map((file) => readFile(file, 'utf8')),
  );
  return [...transcripts.join('\n').matchAll(TRANSCRIPT_LINE)].flatMap(([, said = '', name]) => {
    const file = files.find((candidate) => basename(candidate) === `${name}.wav`);
    return file ? [{ file, said }] : [];
  });
}

/**
 * `hearing FOLDER`: prints the word error rate on its recordings as JSON, and each mistake on stderr. They are heard as
 * if in front of a screen full of labels that nobody says.
 */
export async function run(args: string[]): Promise<void> {
  const folder = args.find((arg) => !arg.startsWith('--'));
  const recordings = folder ? await recordingsIn(folder) : [];
  if (!recordings.length) throw badInput('no_recordings', 'No recordings were found.', USAGE);
  const { transcriber, close } = createOnDevice();
  const totals = { words: 0, errors: 0, secs: 0 };
  try {
    for (const { file, said } of recordings) {
      const samples = decodeWav(await readFile(file), file);
      const heard = await transcriber.transcribe(
        samples,
        AbortSignal.timeout(120_000),
        async () => ALL_LABELS,
      );
      const errors = wordErrors(wordsOf(said), wordsOf(heard));
      if (errors) console.error(`${basename(file)}: "${said.trim()}" was heard as "${heard}"`);
      totals.words += wordsOf(said).length;
      totals.errors += errors;
      totals.secs += samples.length / HEARING_RATE;
    }
  } finally {
    await close();
  }
  const rate = rounded(totals.errors / totals.words);
  console.log(
    JSON.stringify({
      name: 'hearing',
      recordings: recordings.length,
      ...totals,
      secs: rounded(totals.secs),
      word_error_rate: rate,
    }),
  );
}
