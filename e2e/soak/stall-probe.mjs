// Loaded into the app's main process. One SIGUSR2 starts timing its event loop, and the next prints the longest gap.
import { readFileSync } from 'node:fs';

const TICK_MS = 2;

/** The main thread's own CPU time, which other programs on the machine do not add to. */
const busyMs = () => Number.parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8'), 10) / 1e6;

/** @type {(() => void) | undefined} */
let stop;
process.on('SIGUSR2', () => {
  if (stop) return stop();
  const longest = { wall_ms: 0, cpu_ms: 0 };
  let last = { wall_ms: performance.now(), cpu_ms: busyMs() };
  const timer = setInterval(() => {
    const now = { wall_ms: performance.now(), cpu_ms: busyMs() };
    for (const clock of /** @type {const} */ (['wall_ms', 'cpu_ms']))
      longest[clock] = Math.max(longest[clock], Math.round(now[clock] - last[clock]));
    last = now;
  }, TICK_MS).unref();
  stop = () => {
    clearInterval(timer);
    stop = undefined;
    console.log(JSON.stringify({ type: 'warning', code: 'stall', message: JSON.stringify(longest) }));
  };
});
