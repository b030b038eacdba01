import { parseArgs } from 'node:util';
import { decodeImage, decodeWav, encodeWav } from '@screen-companion/on-device';
import { createRedactor } from '@screen-companion/privacy';
import { type Control, renderControlPages, sample } from './control-pages.ts';
import { type Outcome, outcomeOf, printRows, tally, withCompanion } from './pointing-score.ts';
import { parseSeed, seeded } from './random.ts';

const PAGES = 12;
const QUESTIONS_A_PAGE = 10;

const PHRASINGS: readonly ((control: Control) => string)[] = [
  ({ label }) => `Where is ${label}?`,
  ({ label, kind }) => `Where is the ${label} ${kind}?`,
  ({ label }) => `Click ${label}.`,
  ({ label, kind }) => `Click on the ${label} ${kind}.`,
  ({ label }) => `Show me ${label.toLowerCase()}.`,
  ({ label, kind }) => `Can you find the ${label.toLowerCase()} ${kind}?`,
];

/** `labels [--seed N] [--json]`: the user names a label that is on a clean page once, by typing and by voice. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { seed: { type: 'string' }, json: { type: 'boolean' } } });
  const seed = parseSeed(values.seed);
  const random = seeded(seed);
  const pages = await renderControlPages(seed, PAGES);
  const { redact } = createRedactor({});
  const outcomes = { typed: [] as Outcome[], spoken: [] as Outcome[] };

  await withCompanion({ engine: 'on-device' }, async ({ companion, onDevice, showImage }) => {
    companion.start({ consent: true });
    for (const { png, controls } of pages) {
      showImage(await decodeImage(png, 'the page'));
      for (const control of sample(
        random,
        controls.filter(({ repeated }) => !repeated),
        QUESTIONS_A_PAGE,
      )) {
        const typed = random.pick(PHRASINGS)(control);
        const sound = await onDevice.voice.synthesize(redact(typed), AbortSignal.timeout(60_000));
        const questions = { typed, spoken: decodeWav(encodeWav([sound]), 'the question') };
        for (const way of ['typed', 'spoken'] as const) {
          const { targets, transcript, responseText } = await companion.ask(questions[way]);
          const outcome = outcomeOf(targets, control.box);
          if (outcome !== 'hit')
            console.error(`${way} ${outcome}: "${typed}" as "${transcript}": ${responseText}`);
          outcomes[way].push(outcome);
        }
      }
    }
  });
  printRows(
    Object.entries(outcomes).map(([way, some]) => ({ ...tally(`labels-${way}`, some), seed })),
    values.json,
  );
}
