// Installs what `npm run pack` wrote, and the last commit, as a user would. It needs Linux and the virtual desktop.
// Give it names, such as `app git`, to run only those checks.
import { pathToFileURL } from 'node:url';
import { messageOf } from '../../packages/errors/src/index.ts';
import { ROOT } from '../workspace.js';
import { checkApp } from './app.ts';
import { checkGeminiAlone, checkLibraries } from './libraries.ts';
import { APP, checkTarball, LIBRARIES } from './tarballs.ts';

type Check = [name: string, run: () => Promise<void>];

const CHECKS: Check[] = [
  ...[...LIBRARIES, APP].map((tarball): Check => [`tarball ${tarball.name}`, () => checkTarball(tarball)]),
  ['gemini alone', checkGeminiAlone],
  ['libraries and examples', checkLibraries],
  ['app from its tarball', () => checkApp(APP.file)],
  ['git URL', () => checkApp(`git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`)],
];

const wanted = process.argv.slice(2);
const chosen = CHECKS.filter(([name]) => wanted.length === 0 || wanted.some((word) => name.startsWith(word)));
if (chosen.length === 0) throw new Error(`The checks are: ${CHECKS.map(([name]) => name).join(', ')}.`);

let failed = 0;
for (const [name, run] of chosen) {
  const startMs = performance.now();
  const problem = await run().then(() => undefined, messageOf);
  const seconds = Math.round((performance.now() - startMs) / 1000);
  console.log(problem === undefined ? `ok   ${name} (${seconds} s)` : `FAIL ${name}: ${problem}`);
  if (problem !== undefined) failed++;
}
console.log(`${chosen.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
