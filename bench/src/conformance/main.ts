// Runs the cases restated from Sutando, OpenHuman and Clicky against our packages, and replays recorded Live exchanges.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { replayRecordings } from './recordings.ts';
import { runCases } from './run-cases.ts';

function refuse(problem: string): never {
  console.error(`${problem} Usage: npm run conformance -- <the file of cases, or its folder>`);
  process.exit(2);
}

const path = process.argv[2] ?? refuse('No path was given.');
const cases = path.endsWith('.json') ? path : join(path, 'peer-cases.json');
const modes = join(dirname(cases), 'sutando-modes');
const recordings = join(dirname(cases), 'gemini-recordings');
for (const needed of [cases, modes, recordings]) if (!existsSync(needed)) refuse(`${needed} does not exist.`);

const results = [
  ...(await runCases(cases, modes)),
  ...(await replayRecordings(recordings)).map(({ id, problem }) => ({ id: `recordings/${id}`, problem })),
];
const failures = results.filter(({ problem }) => problem !== undefined);
for (const { id, problem } of failures) console.log(`FAIL ${id}: ${problem}`);
console.log(`${results.length - failures.length} passed, ${failures.length} failed`);
process.exitCode = failures.length > 0 ? 1 : 0;
