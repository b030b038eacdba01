/** A time that never goes back and, unlike `performance.now()`, is the same in every process. */
export function nowMs(): number {
  return Number(process.hrtime.bigint() / 1000n) / 1000;
}
