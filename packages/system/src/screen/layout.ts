import { type Box, convertBox, type Point, type Screen } from '@screen-companion/pointing';
import type { Monitor, Position, Rect } from './survey.ts';

/** A monitor, and the same area in desktop units. */
export interface PlacedMonitor {
  monitor: Monitor;
  screen: Screen;
}

/**
 * A screen's size is divided by its own scale and its corner by the least scale of all. Screens of mixed scale
 * then never overlap, though they may stand apart.
 */
export function placeMonitors(monitors: readonly Monitor[]): PlacedMonitor[] {
  const least = Math.min(...monitors.map(({ unit }) => unit));
  return monitors.map((monitor, index) => {
    const { rect, unit, scale } = monitor;
    const size = { width: rect.width / unit, height: rect.height / unit };
    return { monitor, screen: { index, x: rect.x / least, y: rect.y / least, ...size, scale } };
  });
}

/** By this monitor's scale throughout, so the part of a window that is on it lands on its pixels. */
export function toDesktop(rect: Rect, { monitor, screen }: PlacedMonitor): Box {
  return convertBox<'desktop', 'desktop'>(rect, monitor.rect, screen);
}

/** The OS's own coordinates for a point on `screen`: Quartz points on macOS, physical pixels elsewhere. */
export function toNative(
  point: Point,
  screen: Screen,
  screens: readonly Screen[],
  platform = process.platform,
): Position {
  if (platform === 'darwin') return { x: point.x, y: point.y };
  const least = Math.min(...screens.map(({ scale }) => scale));
  const along = (axis: 'x' | 'y') =>
    Math.round(screen[axis] * least) + (point[axis] - screen[axis]) * screen.scale;
  return { x: along('x'), y: along('y') };
}
