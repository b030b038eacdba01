import { parseArgs } from 'node:util';
import { decodeImage } from '@screen-companion/on-device';
import { centerOf, contains, grow, type Point } from '@screen-companion/pointing';
import { type Control, renderControlPages } from './control-pages.ts';
import { type Outcome, outcomeOf, printRows, tally, withCompanion } from './pointing-score.ts';
import { parseSeed, type Random, seeded } from './random.ts';

const PAGES = 12;

/** How far from a control's middle the estimate may be, in pixels. */
const MAX_ERROR = 60;

function offTarget(random: Random, { box }: Control): Point {
  const { x, y } = centerOf(box);
  const [angle, error] = [random.next() * 2 * Math.PI, random.next() * MAX_ERROR];
  return { x: Math.max(x + error * Math.cos(angle), 0), y: Math.max(y + error * Math.sin(angle), 0) };
}

function onTarget(random: Random, { box }: Control): Point {
  const { x, y, width, height } = grow(box, -1);
  return { x: x + random.next() * width, y: y + random.next() * height };
}

/** `resolver [--seed N] [--json]`: a model's part is played by each control's label, with a poor estimate and a right one. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { seed: { type: 'string' }, json: { type: 'boolean' } } });
  const seed = parseSeed(values.seed);
  const random = seeded(seed);
  const pages = await renderControlPages(seed, PAGES);
  const trials: { outcome: Outcome; isOff: boolean; wasRight: boolean; repeated: boolean }[] = [];

  await withCompanion({ engine: 'on-device' }, async ({ companion, showImage }) => {
    companion.start({ consent: true });
    for (const { png, size, controls } of pages) {
      showImage(await decodeImage(png, 'the page'));
      for (const control of controls) {
        const { label, box, repeated } = control;
        for (const estimateOf of [offTarget, onTarget]) {
          const estimate = estimateOf(random, control);
          const { targets } = await companion.pointAt({
            label,
            x: (estimate.x * 1000) / size.width,
            y: (estimate.y * 1000) / size.height,
          });
          const outcome = outcomeOf(targets, box);
          if (outcome !== 'hit')
            console.error(`${outcome}: ${JSON.stringify({ label, box, estimate, target: targets[0] })}`);
          trials.push({
            outcome,
            isOff: estimateOf === offTarget,
            wasRight: contains(box, estimate),
            repeated,
          });
        }
      }
    }
  });

  const off = trials.filter(({ isOff }) => isOff);
  const row = (name: string, some: typeof trials) => ({
    ...tally(
      name,
      some.map(({ outcome }) => outcome),
    ),
    seed,
  });
  printRows(
    [
      row('resolver', off),
      row(
        'resolver-repeated-labels',
        off.filter(({ repeated }) => repeated),
      ),
      row(
        'resolver-right-estimates',
        trials.filter(({ wasRight }) => wasRight),
      ),
      row(
        'estimates-alone',
        off.map((trial) => ({ ...trial, outcome: trial.wasRight ? 'hit' : 'wrong' })),
      ),
    ],
    values.json,
  );
}
