import type { Settings } from '@screen-companion/config';
import { badInput } from '@screen-companion/errors';
import { areaOf, type Box, contains, intersection } from '@screen-companion/pointing';
import type { PlacedMonitor } from './layout.ts';
import type { NativeWindow, Position, Rect } from './survey.ts';

/** What may be looked at. */
export type Scope = Settings['screens'];

/** The focused window or, while the user types in our panel, the one behind that. */
export function frontWindow(windows: readonly NativeWindow[], panelTitle: string): NativeWindow | undefined {
  const at = windows.findIndex(({ focused }) => focused);
  if (!windows[at]?.title.includes(panelTitle)) return windows[at];
  return windows.slice(at + 1).find(({ seeThrough }) => !seeThrough);
}

/** The monitors in scope. First is the one with most of the front window, or else with the mouse. */
export function chooseMonitors(
  all: readonly PlacedMonitor[],
  scope: Scope,
  { front, mouse }: { front?: Rect; mouse?: Position },
): PlacedMonitor[] {
  const claim = ({ monitor: { rect } }: PlacedMonitor) => {
    const shared = front && intersection(front, rect);
    return (shared ? areaOf(shared) : 0) + (mouse && contains(rect, mouse) ? 0.5 : 0);
  };
  const ranked = all.toSorted((a, b) => claim(b) - claim(a));
  if (typeof scope === 'string') return scope === 'all' ? ranked : ranked.slice(0, 1);
  const chosen = ranked.filter(({ screen }) => scope.includes(screen.index));
  if (chosen.length > 0) return chosen;
  throw badInput(
    'screen_not_connected',
    `The screens setting names only ${scope.join(' and ')}, and the last screen here is ${all.length - 1}.`,
    'Plug that screen in, or change the setting.',
  );
}

/** All of `area` but `hole`. */
export function around(area: Box, hole: Box | undefined): Box[] {
  const { x, y, width, height } = area;
  const inner = hole && intersection(area, hole);
  if (!inner) return [{ x, y, width, height }];
  const right = inner.x + inner.width;
  const bottom = inner.y + inner.height;
  return [
    { x, y, width, height: inner.y - y },
    { x, y: bottom, width, height: y + height - bottom },
    { x, y: inner.y, width: inner.x - x, height: inner.height },
    { x: right, y: inner.y, width: x + width - right, height: inner.height },
  ].filter((box) => box.width > 0 && box.height > 0);
}
