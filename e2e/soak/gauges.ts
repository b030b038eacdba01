import { readdirSync } from 'node:fs';
import type { Installation } from '../src/support/app.ts';
import { readProc } from '../src/support/processes.ts';

/** The kernel counts CPU time in hundredths of a second. */
const TICK_MS = 10;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The proportional set size of our processes by name, in MB. */
export function memoryByProcess(user: Installation): Record<string, number> {
  const pssKb = (pid: number) => Number(/^Pss: +(\d+)/m.exec(readProc(pid, 'smaps_rollup'))?.[1] ?? 0);
  const memory: Record<string, number> = {};
  for (const { pid, name } of user.processes())
    memory[name] = (memory[name] ?? 0) + Math.round(pssKb(pid) / 1024);
  return memory;
}

/** The same, summed. */
export const memoryMb = (user: Installation): number => sum(Object.values(memoryByProcess(user)));

/** All CPU time of our processes so far, with that of the children that have ended. */
export function cpuMs(user: Installation): number {
  const ticks = (pid: number) =>
    readProc(pid, 'stat').split(') ')[1]?.split(' ').slice(11, 15).map(Number) ?? [];
  return TICK_MS * sum(user.processes().flatMap(({ pid }) => ticks(pid)));
}

/** What must stay flat in a long run. */
export function holdings(user: Installation) {
  const processes = user.processes();
  const count = (folder: string) =>
    sum(
      processes.map(({ pid }) => {
        try {
          return readdirSync(`/proc/${pid}/${folder}`).length;
        } catch {
          // It has just gone idle and ended.
          return 0;
        }
      }),
    );
  const memory = memoryByProcess(user);
  return { pss_mb: sum(Object.values(memory)), files: count('fd'), threads: count('task'), memory };
}

/** The middle and the worst of some timings, in whole milliseconds. */
export function spread(timesMs: readonly number[]) {
  const sorted = timesMs.map(Math.round).sort((a, b) => a - b);
  return { median: sorted[sorted.length >> 1], max: sorted.at(-1) };
}

/** Prints one figure as a line of JSON. */
export function report(name: string, figures: object): void {
  console.log(JSON.stringify({ name, ...figures }));
}
