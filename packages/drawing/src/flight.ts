import { type Box, type Point, union } from '@screen-companion/pointing';
import { aroundTip } from './pointer.ts';

/** The pointer's way from one place to another. */
export interface Flight {
  to: Point;
  endMs: number;
  /** Gives `to` itself once it has landed. */
  at(nowMs: number): Point;
  /** Boxes that hold the pointer all the way. */
  path: Box[];
}

/** Long enough for the eye to follow, and short enough to land while "here" is still being said. */
const SHORTEST_MS = 280;
const LONGEST_MS = 600;
const GLIDE_MS = 180;
/** How far the path bows, as a share of its length. */
const BOW = 0.14;
/** The longest piece of the path that one box stands for. */
const PATH_STEP = 48;

/** A `fly` is an arc that speeds up and slows down, a `glide` is short and straight, and a `jump` takes no time. */
export function planFlight(from: Point, to: Point, startMs: number, how: 'fly' | 'glide' | 'jump'): Flight {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const length = Math.hypot(across, down);
  const flies = how === 'fly';
  const durationMs = flies ? Math.min(SHORTEST_MS + length / 4, LONGEST_MS) : GLIDE_MS;
  const endMs = how === 'jump' || !length ? startMs : startMs + durationMs;
  const along = (share: number): Point => {
    const bow = flies ? (across < 0 ? -2 : 2) * BOW * share * (1 - share) : 0;
    return { x: from.x + across * share + down * bow, y: from.y + down * share - across * bow };
  };
  const steps = Math.ceil(length / PATH_STEP);
  return {
    to,
    endMs,
    at(nowMs) {
      if (nowMs >= endMs) return to;
      const time = (nowMs - startMs) / durationMs;
      return along(1 - (1 - time) ** 3 * (flies ? 1 + 3 * time : 1));
    },
    path: Array.from({ length: steps }, (_, step) =>
      union(aroundTip(along(step / steps)), aroundTip(along((step + 1) / steps))),
    ),
  };
}
