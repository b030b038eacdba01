import { parseModeYaml } from '@screen-companion/config/yaml';
import { stringify } from 'yaml';
import type { Area, Fields } from '../area.ts';
import { expectEqual, expectFields, outcomeOf } from '../expect.ts';

const FILE = 'mode.yaml';

interface Verdict {
  valid: boolean;
  fields?: string[];
  /** Whether each field must be named with the line that it is on. */
  withLines?: boolean;
}

/** Which mode files load, and what the error names. */
export const modeFiles: Area<{ yaml?: string; set?: Fields; omit?: string[] }, Verdict> = {
  async check({ yaml, set, omit = [] }, { valid, fields = [], withLines }, { fixtures }) {
    const entries = Object.entries({ ...fixtures.mode, ...set }).filter(([name]) => !omit.includes(name));
    const text = yaml ?? stringify(Object.fromEntries(entries));
    const outcome = await outcomeOf(() => parseModeYaml(text, FILE));
    expectFields(outcome, valid ? { name: fixtures.mode.name } : { error: 'invalid_mode' });
    for (const field of fields) {
      const line = text.split('\n').findIndex((each) => each.trimStart().startsWith(`${field}:`)) + 1;
      const place = withLines ? `\\b${line}: \\S*` : '';
      expectEqual(outcome.message, new RegExp(`${FILE}.*${place}\\b${field}\\b`), 'message');
    }
  },
  ours: {
    'activation-left-blank': () => ({ valid: false, fields: ['activation'], withLines: true }),
    'wrong-types-unchecked': () => ({
      valid: false,
      fields: ['system_prompt_overlay', 'voice_phrases'],
      withLines: true,
    }),
  },
};
