import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './workspace.js';

const INCLUDE = /(<!-- include: (\S+) -->\s+```\w*\n)[\s\S]*?^```/gm;

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const pages = readdirSync(join(ROOT, 'docs'))
  .map((name) => `docs/${name}`)
  .filter((path) => path.endsWith('.md') && read(path).includes('<!-- include:'));

test.each(pages)('%s shows each included file as it is now ("npm test -- -u" refreshes it)', async (page) => {
  const fresh = read(page).replace(INCLUDE, (_, opening, path) => `${opening}${read(path)}\`\`\``);
  await expect(fresh).toMatchFileSnapshot(join(ROOT, page));
});
