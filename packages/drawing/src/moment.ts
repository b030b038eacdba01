/** The time of one frame. Whatever depends on the time asks here, so that the next frame's time is known. */
export interface Moment {
  nowMs: number;
  /** The earliest time at which an answer given so far would differ. */
  nextMs: number;
  /** From 0 to 1 between two times, changing every `stepMs`. */
  progress(startMs: number, endMs: number, stepMs?: number): number;
  /** As `progress`, for movement that is only decoration: with reduced motion it goes from 0 to 1 at the end. */
  ease(startMs: number, endMs: number): number;
  /** Seconds, for an animation that loops. With reduced motion it stands still. */
  loop(): number;
}

const FRAME_MS = 16;
/** A small loop looks smooth at 20 frames a second. */
const LOOP_FRAME_MS = 50;

/** Starts a frame that needs no other after it. */
export function momentAt(nowMs: number, reducedMotion: boolean): Moment {
  const wake = (atMs: number) => {
    moment.nextMs = Math.min(moment.nextMs, atMs);
  };
  const moment: Moment = {
    nowMs,
    nextMs: Number.POSITIVE_INFINITY,
    progress(startMs, endMs, stepMs = FRAME_MS) {
      if (nowMs >= endMs) return 1;
      wake(nowMs < startMs ? startMs : Math.min(nowMs + stepMs, endMs));
      return nowMs > startMs ? (nowMs - startMs) / (endMs - startMs) : 0;
    },
    ease: (startMs, endMs) => moment.progress(reducedMotion ? endMs : startMs, endMs),
    loop() {
      if (reducedMotion) return 0;
      const step = Math.floor(nowMs / LOOP_FRAME_MS);
      wake((step + 1) * LOOP_FRAME_MS);
      return (step * LOOP_FRAME_MS) / 1000;
    },
  };
  return moment;
}
