import { type Box, distanceTo, type Point, type Screen } from '@screen-companion/pointing';
import type { Cues } from './cues.ts';
import { type Flight, planFlight } from './flight.ts';
import { highlightSprites, tipOf } from './highlight.ts';
import type { Moment } from './moment.ts';
import { markedArea } from './placement.ts';
import { pointerSprite } from './pointer.ts';
import type { Sprite } from './sprite.ts';

/** The highlight comes in as the pointer lands. */
const HIGHLIGHT_FADE_MS = 160;

/** The pointer and its highlight in one frame. */
export interface Marks {
  sprites: Sprite[];
  /** The target's screen. */
  screen: Screen;
  /** What they take up there once the pointer has landed. */
  taken: Box[];
}

/** The screen that a point is on, or closest to. */
export function nearestScreen(screens: readonly Screen[], point: Point): Screen | undefined {
  return screens.toSorted((a, b) => distanceTo(a, point) - distanceTo(b, point))[0];
}

/** Follows the cues' point from frame to frame, and remembers where the pointer is so that it can fly on from there. */
export function createMarker(reducedMotion: boolean) {
  let last: { point: Cues['point'] & {}; flight: Flight; landsMs: number } | undefined;

  return (
    point: Cues['point'],
    moment: Moment,
    screens: readonly Screen[],
    mouse?: Point,
  ): Marks | undefined => {
    const to = point && tipOf(point.target);
    const screen = screens.find(({ index }) => index === point?.target.screenIndex);
    // A target whose screen was unplugged or moved is no longer where it was found.
    if (!point || !to || !screen || !(distanceTo(screen, to) <= 1)) {
      last = undefined;
      return undefined;
    }
    const { nowMs } = moment;
    if (!last || last.flight.to.x !== to.x || last.flight.to.y !== to.y) {
      const refines =
        last?.point.index === point.index && (point.turnId ?? last.point.turnId) === last.point.turnId;
      const how = reducedMotion ? 'jump' : refines ? 'glide' : 'fly';
      const flight = planFlight(last?.flight.at(nowMs) ?? mouse ?? to, to, nowMs, how);
      last = { point, flight, landsMs: last && refines ? last.landsMs : flight.endMs };
    }
    last.point = point;
    const { flight, landsMs } = last;
    const highlight = highlightSprites(
      screen,
      point.target,
      moment.ease(landsMs - HIGHLIGHT_FADE_MS, landsMs),
    );
    const resting = pointerSprite(screen, to);
    const tip = flight.at(nowMs);
    const pointer =
      moment.progress(nowMs, flight.endMs) < 1
        ? { ...pointerSprite(nearestScreen(screens, tip) ?? screen, tip, to, screen), covers: flight.path }
        : resting;
    return { sprites: [...highlight, pointer], screen, taken: markedArea([...highlight, resting], screen) };
  };
}
