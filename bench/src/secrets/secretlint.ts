import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installPeer } from '../peers.ts';

/** The last major that runs on Node 20. */
export const SECRETLINT_VERSION = '11.7.1';

const CORE = '@secretlint/core';
const PRESET = '@secretlint/secretlint-rule-preset-recommend';

interface Report {
  messages: { loc: { start: { line: number }; end: { line: number } } }[];
}

/** Gives a function that says, for each of some lines, whether secretlint's recommended rules flag any of it. */
export async function loadSecretlint(): Promise<(lines: readonly string[]) => Promise<boolean[]>> {
  const folder = installPeer('secretlint', {
    dependencies: { [CORE]: SECRETLINT_VERSION, [PRESET]: SECRETLINT_VERSION },
  });
  const load = (name: string) =>
    import(pathToFileURL(createRequire(join(folder, 'package.json')).resolve(name)).href);
  const [{ lintSource }, { creator }] = await Promise.all([load(CORE), load(PRESET)]);
  // Its search for AWS key ids is off unless asked for.
  const rules = [{ id: '@secretlint/secretlint-rule-aws', options: { enableIDScanRule: true } }];
  return async (lines) => {
    const { messages }: Report = await lintSource({
      source: { filePath: 'screen.txt', ext: '.txt', contentType: 'text', content: lines.join('\n') },
      options: { config: { rules: [{ id: PRESET, rule: creator, rules }] } },
    });
    return lines.map((_, at) =>
      messages.some(({ loc }) => loc.start.line <= at + 1 && at + 1 <= loc.end.line),
    );
  };
}
