import type { Box } from '@screen-companion/pointing';

/** A compositor may fade a closed window out, and a capture may be a little older than the question about it. */
const AFTERGLOW_MS = 400;

/** Keeps track of where the overlay's pixels may be, with no timer. */
export function createClaims() {
  const expiries = new Map<string, { area: Box; untilMs: number }>();

  function at(nowMs: number): Box[] {
    for (const [key, { untilMs }] of expiries) if (untilMs <= nowMs) expiries.delete(key);
    return Array.from(expiries.values(), ({ area }) => area);
  }

  return {
    /** The areas that are claimed, or were a moment ago. */
    at,
    /** Claims these areas in place of all others. */
    set(areas: readonly Box[], nowMs: number): void {
      at(nowMs);
      for (const entry of expiries.values()) entry.untilMs = Math.min(entry.untilMs, nowMs + AFTERGLOW_MS);
      for (const area of areas)
        expiries.set(JSON.stringify(area), { area, untilMs: Number.POSITIVE_INFINITY });
    },
  };
}
