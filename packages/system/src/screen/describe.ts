import { type Box, centerOf, contains, intersection } from '@screen-companion/pointing';
import { type Capture, PANEL_TITLE, type TreeNode } from '@screen-companion/vision';
import { type PlacedMonitor, toDesktop } from './layout.ts';
import type { Look } from './look.ts';
import { around, frontWindow, type Scope } from './scope.ts';

/** The part of a look that is on one monitor, in desktop units, and the focused window if it is there and not ours. */
export function describeScreen(look: Look, placed: PlacedMonitor, scope: Scope) {
  const { screen, monitor } = placed;
  const front = frontWindow(look.windows, PANEL_TITLE);
  const onScreen = look.windows
    .filter((window) => (window.rect ? intersection(window.rect, monitor.rect) : window.focused))
    .map(({ rect = monitor.rect, pid, ...window }) => ({
      pid,
      window: { ...window, box: toDesktop(rect, placed) },
    }));
  const frontAt = onScreen.findIndex(({ window }) => window.id === front?.id);
  const above = onScreen.slice(0, Math.max(frontAt, 0));
  const others = above.filter(({ pid, window }) => pid !== front?.pid && !fillsScreen(window, screen));
  const mouse = look.mouse && toDesktop({ ...look.mouse, width: 0, height: 0 }, placed);

  const capture: Capture = { screen, windows: onScreen.map(({ window }) => window) };
  if (mouse && contains(screen, mouse)) capture.mouse = { x: mouse.x, y: mouse.y };
  if (scope === 'front_window') {
    capture.covered = [
      ...around(screen, onScreen[frontAt]?.window.box),
      ...others.map(({ window }) => window.box),
    ];
  }

  const hiding = above.map(({ window }) => window).filter((window) => !fillsScreen(window, screen));
  /** Leaves out what is on another monitor or behind another window. A menu is drawn in a pop-up of its own. */
  function placeNode(node: TreeNode): TreeNode[] {
    const whole = toDesktop(node.box, placed);
    if (node.scrolledOut) return [{ ...node, box: whole }];
    const box = intersection(whole, screen);
    if (!box) return [];
    const cover = hiding.find((window) => contains(window.box, centerOf(box)));
    const shows = !cover || node.private || (cover.seeThrough && ['menu', 'menu_item'].includes(node.role));
    return shows ? [{ ...node, box }] : [];
  }

  return { capture, focused: frontAt >= 0 && front?.focused ? front : undefined, placeNode };
}

/** Docks and screen recorders keep a clear window over everything. */
function fillsScreen({ box, seeThrough }: { box: Box; seeThrough: boolean }, screen: Box): boolean {
  return seeThrough && around(screen, box).length === 0;
}
