import { deepStrictEqual, match, ok } from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { cp, readdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { startChatServer } from '../../packages/ai-sdk/src/testing/index.ts';
import { startGeminiServer } from '../../packages/gemini/src/testing/index.ts';
import { ROOT } from '../workspace.js';
import type { Project } from './project.ts';

/** Runs an example, and gives what it printed. */
type Run = (args?: string[], env?: NodeJS.ProcessEnv) => Promise<string>;

const CHECKS: Record<string, (run: Run) => Promise<void>> = {
  async 'ask-about-image'(run) {
    const picture = join(ROOT, 'apps/cli/demo/step-1.png');
    match(await run([picture, 'Where is the Reset Token button?']), /^Reset Token is at \d+,\d+$/m);
  },
  async 'custom-tool'(run) {
    const call = { name: 'order_status', args: { order: '1042' } };
    const server = await startChatServer(({ body }, index) =>
      index === 0
        ? { call }
        : { text: body.includes('shipped') ? 'It has shipped.' : 'The tool did not run.' },
    );
    match(await run([], { BASE_URL: server.baseUrl }).finally(server.close), /It has shipped/);
    match(server.requests[0]?.body ?? '', /Help with orders/);
  },
  async gemini(run) {
    const server = await startGeminiServer({ reply: ({ question }) => `You asked: ${question}` });
    const env = { BASE_URL: server.baseUrl, GEMINI_API_KEY: server.apiKey };
    match(await run([], env).finally(server.close), /You asked: What does git rebase do/);
    deepStrictEqual(server.refusals, []);
  },
  'own-engine': async (run) => match(await run(), /you said: Why does PASSWORD=\[hidden secret\] fail/),
  'own-port': async (run) => match(await run(), /pointer at 730,35/),
  'scripted-ports': async (run) => match(await run(), /^ocr .*\n.* point .*turn_ended$/m),
};

/** The end-to-end tests drive this page in Chromium. Here its server must bundle it from the installed packages. */
async function checkWebGuide(file: string): Promise<void> {
  const server = spawn(process.execPath, [file], {
    env: { PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const { value: origin } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    ok(origin, 'The web guide did not start.');
    match(await (await fetch(`${origin}/guide.js`)).text(), /attachShadow/);
  } finally {
    server.kill();
  }
}

/** A strict Node project, with none of the workspace's own settings. */
const COMPILER_OPTIONS = {
  target: 'ES2023',
  module: 'NodeNext',
  strict: true,
  skipLibCheck: true,
  rewriteRelativeImportExtensions: true,
  types: ['node'],
  typeRoots: [join(ROOT, 'node_modules/@types')],
};

/** Type-checks the examples against what a project has installed, and runs them there. Default: all of them. */
export async function checkExamples({ folder, run }: Project, only?: string): Promise<void> {
  const copy = join(folder, 'examples');
  await cp(join(ROOT, 'examples'), copy, {
    recursive: true,
    filter: (path) => basename(path) !== 'node_modules',
  });
  const include = [only ? `${only}.ts` : '.'];
  await writeFile(
    join(copy, 'tsconfig.json'),
    JSON.stringify({ compilerOptions: COMPILER_OPTIONS, include }),
  );
  await run([join(ROOT, 'node_modules/.bin/tsc'), '-p', copy]);

  const built = (await readdir(copy)).filter((file) => file.endsWith('.js'));
  ok(built.length > 0, 'No example was built.');
  for (const file of built) {
    const check = CHECKS[basename(file, '.js')];
    ok(check, `Nothing checks the output of ${file}.`);
    await check((args = [], env) => run([process.execPath, join(copy, file), ...args], env));
  }
  if (!only) await checkWebGuide(join(copy, 'web-guide/server.js'));
}
