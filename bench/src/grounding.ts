import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseSettings } from '@screen-companion/config';
import { badInput, messageOf } from '@screen-companion/errors';
import { readImage } from '@screen-companion/node';
import * as z from 'zod/mini';
import { type Outcome, outcomeOf, printRows, tally, withCompanion } from './pointing-score.ts';

const casesSchema = z
  .array(
    z.object({
      id: z.string(),
      image: z.string(),
      instruction: z.string(),
      box: z.tuple([z.number(), z.number(), z.number(), z.number()]),
      kind: z.optional(z.string()),
    }),
  )
  .check(z.minLength(1));

const CASES_FORMAT =
  'Give a cases.json, or its folder: a list of { id, image, instruction, box: [left, top, right, bottom] }.';

async function readCases(file: string) {
  try {
    return casesSchema.parse(JSON.parse(await readFile(file, 'utf8')));
  } catch (thrown) {
    const reason =
      thrown instanceof z.core.$ZodError
        ? `the fault is at [${thrown.issues[0]?.path.join('.')}]`
        : messageOf(thrown);
    throw badInput('bad_cases', `${file} is not a list of cases: ${reason}.`, CASES_FORMAT);
  }
}

/** `grounding <path> [--engine NAME] [--model ID] [--base-url URL] [--yes] [--json]`. Each miss goes to stderr. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      engine: { type: 'string', default: 'on-device' },
      model: { type: 'string' },
      'base-url': { type: 'string' },
      yes: { type: 'boolean' },
      json: { type: 'boolean' },
    },
  });
  const [path] = positionals;
  if (!path) throw badInput('missing_path', 'The grounding benchmark needs cases.', CASES_FORMAT);

  const file = path.endsWith('.json') ? path : join(path, 'cases.json');
  const cases = await readCases(file);
  const { engine, model, baseUrl } = parseSettings({
    engine: values.engine,
    model: values.model,
    base_url: values['base-url'],
  });

  const outcomes = await withCompanion({ engine, model, baseUrl }, async (opened) => {
    const [destination] = opened.unapproved();
    if (destination && !values.yes) {
      throw badInput(
        'consent_required',
        `This would send ${cases.length} screenshots to ${destination.name}.`,
        'Add --yes to agree.',
      );
    }
    opened.approve(opened.unapproved());
    const found: Outcome[] = [];
    for (const { id, image, instruction, box } of cases) {
      const [left, top, right, bottom] = box;
      opened.showImage(await readImage(join(dirname(file), image)));
      // A session for each case, so that a model sees nothing of the one before.
      opened.companion.start({ consent: true });
      const { targets, responseText } = await opened.companion.ask(instruction);
      opened.companion.stop();
      const outcome = outcomeOf(targets, { x: left, y: top, width: right - left, height: bottom - top });
      if (outcome !== 'hit')
        console.error(`${id} ${outcome}: ${JSON.stringify(instruction)} ${JSON.stringify(responseText)}`);
      found.push(outcome);
    }
    return found;
  });

  const kinds = [...new Set(cases.flatMap(({ kind }) => kind ?? []))];
  const byKind = kinds.map((kind) =>
    tally(
      `grounding-${kind}`,
      outcomes.filter((_, index) => cases[index]?.kind === kind),
    ),
  );
  printRows(
    [tally('grounding', outcomes), ...byKind].map((row) => ({ ...row, engine })),
    values.json,
  );
}
