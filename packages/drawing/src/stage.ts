import { contains, type Point, type Screen } from '@screen-companion/pointing';
import { createCaption } from './caption.ts';
import { WARNING_COLOR } from './card.ts';
import { type Cues, nextCues, type StageEvent } from './cues.ts';
import { createMarker, nearestScreen } from './marker.ts';
import { momentAt } from './moment.ts';
import type { Pen, Sprite } from './sprite.ts';
import { activitySprite, watchingSprite } from './status.ts';

/** A reply that was not spoken is read here, so it gets most of a laptop screen's height. */
const REPLY_LINES = 24;
/** Enough for a problem and its fix. */
const NOTICE_LINES = 5;
/** How often a caption beside a control looks for the mouse. Less than it takes to aim and click. */
const MOUSE_CHECK_MS = 100;

/** The user's preferences. */
export interface StageOptions {
  /** The pointer jumps, and nothing fades or pulses. */
  reducedMotion?: boolean;
  /** Whether replies are shown as text. Warnings always are. Defaults to true. */
  captions?: boolean;
}

/** What a frame is laid out for. */
export interface StageView {
  /** On the same clock as the times given to `show`. */
  nowMs: number;
  screens: readonly Screen[];
  /** Where the pointer sets off from. Its screen gets the status mark, and a caption makes way for it. */
  mouse?: Point;
  /** Only measures text. */
  pen: Pen;
}

/** Everything that is on show at one time. */
export interface StageFrame {
  /** From back to front. */
  sprites: Sprite[];
  /** When to ask again. Absent when nothing will change until the next event. */
  nextFrameMs?: number;
}

/** Decides what is shown where and when. It has no clock or timer of its own. */
export interface Stage {
  /** What the events so far add up to. Assign to it to take over from another stage. */
  cues: Cues;
  /** Takes any of a companion's events, and says whether a new frame is needed. */
  show(event: StageEvent | { type: string }, nowMs: number): boolean;
  frame(view: StageView): StageFrame;
}

/** An empty stage, for a native overlay or a web page to render. */
export function createStage({ reducedMotion = false, captions = true }: StageOptions = {}): Stage {
  const marker = createMarker(reducedMotion);
  const captionCard = createCaption('caption', REPLY_LINES);
  const noticeCard = createCaption('notice', NOTICE_LINES);
  /** The mouse as the turn began, so that the status mark does not chase it from screen to screen. */
  let home: { turnId: Cues['turnId']; mouse?: Point } | undefined;

  /** The turn whose target the mouse has come to. */
  let reached: typeof home;

  const stage: Stage = {
    cues: {},
    show(event, nowMs) {
      const before = stage.cues;
      stage.cues = nextCues(before, event, nowMs);
      return stage.cues !== before;
    },
    frame({ nowMs, screens, mouse, pen }) {
      const { turnId, activity, level, watchingSinceMs, point, caption, notice } = stage.cues;
      if (!home || home.turnId !== turnId) home = { turnId, mouse };
      const screen = home.mouse ? nearestScreen(screens, home.mouse) : screens[0];
      if (!screen) return { sprites: [] };
      const moment = momentAt(nowMs, reducedMotion);
      const marks = marker(point, moment, screens, mouse);
      const room = { pen, screen, taken: [...(marks?.taken ?? [])] };
      const sprites: Sprite[] = [];
      const add = (sprite?: Sprite) => {
        if (!sprite) return;
        sprites.push(sprite);
        room.taken.push(sprite.box);
      };
      if (activity) add(activitySprite(room, moment, activity, level));
      if (watchingSinceMs !== undefined) add(watchingSprite(room, moment, watchingSinceMs));
      if (notice) add(noticeCard(room, moment, notice, { edge: notice.problem ? WARNING_COLOR : undefined }));
      if (caption && captions) {
        const area = marks?.taken[0];
        if (area && mouse && contains(area, mouse)) reached = home;
        // Whatever a click opens, such as a menu, opens where the caption was.
        const beside = reached === home ? undefined : area;
        const card = captionCard({ ...room, screen: marks?.screen ?? screen }, moment, caption, { beside });
        if (card && beside) moment.progress(nowMs, Number.POSITIVE_INFINITY, MOUSE_CHECK_MS);
        add(card);
      }
      if (!sprites.length) home = undefined;
      return {
        sprites: [...sprites, ...(marks?.sprites ?? [])],
        nextFrameMs: Number.isFinite(moment.nextMs) ? moment.nextMs : undefined,
      };
    },
  };
  return stage;
}
