import { centerOf } from '@screen-companion/pointing';
import type { Position, Rect } from '../screen/survey.ts';

/** GTK scales by whole numbers only, whatever the desktop's scale. */
const WHOLE_SCALES = [1, 2, 3];

/** Which coordinates to ask a toolkit for, and what turns them into the screen's pixels. */
export interface Calibration {
  from: 'screen' | 'window';
  origin: Position;
  scale: number;
}

/**
 * Compares where a toolkit says its window is with where it really is. Some divide by their scale, some count the
 * frame or a shadow, and GTK 4 knows only places within the window.
 */
export function calibrate(reported: Rect, actual: Rect, screenScale: number): Calibration {
  const placed = reported.x !== 0 || reported.y !== 0;
  const misfit = (scale: number) =>
    Math.abs(scale * reported.width - actual.width) / 2 +
    (placed ? Math.abs(scale * centerOf(reported).x - centerOf(actual).x) : 0);
  const scale = WHOLE_SCALES.reduce((best, each) => (misfit(each) < misfit(best) ? each : best), screenScale);
  if (placed) return { from: 'screen', origin: { x: 0, y: 0 }, scale };
  const border = (actual.width - scale * reported.width) / 2;
  const titleBar = actual.height - scale * reported.height - border;
  return { from: 'window', origin: { x: actual.x + border, y: actual.y + titleBar }, scale };
}
