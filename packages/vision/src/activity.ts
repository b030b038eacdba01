import { areaOf, type Box, grow, intersection, type Size, union } from '@screen-companion/pointing';
import { shareIn } from './boxes.ts';
import type { Grid } from './cells.ts';

/** A clock's digits, a spinner or an icon fit in a square of this side. In desktop units. */
const SMALL_SIDE = 56;
/** A move this close to an activity carries it on, as the next line of typing does. In desktop units. */
const REACH = 24;
/** A move this many times smaller than the last is something else: the video on a page that has stopped scrolling. */
const SHRINK_RATIO = 8;
/** Moves in a row that stay in one place before the place counts as restless. */
const RESTLESS_MOVES = 3;
/** How many moves a restless place is watched for before its bounds are drawn again. */
const REDRAW_MOVES = 16;
/** Looks of stillness that end a move that went on for a while: longer than the gap between typed words. */
const PAUSE_LOOKS = 3;
/** Looks of stillness that end a small move: longer than a clock's second. */
const TICK_LOOKS = 5;

/** A part of the screen that is moving, or was a moment ago. */
export interface Activity {
  /** Everywhere that it has moved. */
  box: Box;
  /** Where it has moved since it last grew or was redrawn. */
  recent?: Box;
  lastArea: number;
  /** Looks at which it moved. */
  moves: number;
  /** Moves in a row that did not make it grow. */
  stays: number;
  /** Looks since it moved. */
  quiet: number;
}

/** Whether a change could be no more than the tick of a clock. */
export const isSmall = ({ width, height }: Size): boolean => width <= SMALL_SIDE && height <= SMALL_SIDE;

/** Whether two boxes touch, or nearly. */
export const isNear = (a: Box, b: Box): boolean => !!intersection(grow(a, REACH), b);

/** It keeps moving in one place, as a video does. Typing does not, since it travels. */
export const isRestless = ({ stays }: Activity): boolean => stays >= RESTLESS_MOVES;

/** Whether a move is of a size to be more of the same activity. */
const isLike = (activity: Activity, move: Box): boolean => areaOf(move) * SHRINK_RATIO >= activity.lastArea;

/** Records the move of one look. */
function extend(activity: Activity, move: Box): void {
  const stayed = shareIn(move, activity.box) > 0.99;
  const recent = stayed ? union(activity.recent ?? move, move) : undefined;
  activity.box = union(activity.box, move);
  activity.recent = recent;
  activity.lastArea = areaOf(move);
  activity.moves++;
  activity.stays = stayed ? activity.stays + 1 : 0;
  activity.quiet = 0;
  if (!recent || activity.stays % REDRAW_MOVES !== RESTLESS_MOVES) return;
  // A large video would otherwise keep the whole page that it came with from settling.
  if (recent.height > SMALL_SIDE && areaOf(recent) < 0.7 * areaOf(activity.box)) activity.box = recent;
  activity.recent = undefined;
}

/** Whether it has been still for long enough to have ended. What came all at once ends at once. */
export function isOver({ box, moves, quiet }: Activity): boolean {
  return quiet >= (isSmall(box) ? TICK_LOOKS : moves > 1 ? PAUSE_LOOKS : 1);
}

/** Gives one look's moved cells to the activities that they carry on, and starts new ones for the rest. */
export function track(activities: Activity[], moved: Uint8Array, grid: Grid): void {
  for (const activity of activities) activity.quiet++;
  const travelling = activities.filter((activity) => !isRestless(activity));
  // A restless place takes only what is inside it, so a new line right beside a video stands alone.
  for (const activity of activities.filter(isRestless)) {
    const move = grid.take(moved, activity.box);
    if (move && isLike(activity, move)) extend(activity, move);
  }
  let moves = grid.groups(moved);
  for (const activity of travelling) {
    const near = moves.filter((move) => isNear(activity.box, move));
    if (!near.length || !isLike(activity, near.reduce(union))) continue;
    extend(activity, near.reduce(union));
    moves = moves.filter((move) => !near.includes(move));
  }
  for (const box of moves) activities.push({ box, lastArea: areaOf(box), moves: 1, stays: 0, quiet: 0 });
}
