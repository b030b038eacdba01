import { writeFileSync } from 'node:fs';
import { modeJsonSchema } from '../src/mode-json-schema.ts';

const file = new URL('../../../configs/mode.schema.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(modeJsonSchema(), null, 2)}\n`);
