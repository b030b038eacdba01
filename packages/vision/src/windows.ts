import { type Box, intersection } from '@screen-companion/pointing';
import type { BlockList } from '@screen-companion/privacy';
import { subtract } from './boxes.ts';
import type { Capture, DesktopWindow } from './ports.ts';
import type { Mask } from './safe-frame.ts';

/** A window whose title holds this is our own panel, and is kept out of every frame. */
export const PANEL_TITLE = 'Screen Companion panel';

/** What a capture's windows mean for its frame. */
export interface WindowLayout {
  /** The visible parts of blocked windows and of our panel, and the capture's own `covered`. */
  covers: Mask[];
  /** The window that the user is working in, unless it is blocked. While our panel has the focus, the one behind it. */
  front?: DesktopWindow;
  focusBlocked: boolean;
  blockedTitles: string[];
}

/** The parts of masks that lie in `area`. */
export function clipMasks(masks: readonly Mask[], area: Box): Mask[] {
  return masks.flatMap(({ box, reason }) => {
    const inside = intersection(box, area);
    return inside ? [{ box: inside, reason }] : [];
  });
}

const isPanel = ({ title }: DesktopWindow) => title.includes(PANEL_TITLE);

/** Works out from the stacking order what must be covered, whatever it shows. */
export function layOut({ screen, windows = [], covered = [] }: Capture, blockList: BlockList): WindowLayout {
  const blocked = windows.filter((window) => blockList.blocks(window));
  const isHidden = (window: DesktopWindow) => isPanel(window) || blocked.includes(window);
  const covers = covered.map((box): Mask => ({ box, reason: 'blocked' }));
  for (const [depth, window] of windows.entries()) {
    if (!isHidden(window)) continue;
    const visible = windows
      .slice(0, depth)
      .filter((above) => !above.seeThrough)
      .reduce((parts, above) => parts.flatMap((part) => subtract(part, above.box)), [window.box]);
    for (const box of visible) covers.push({ box, reason: isPanel(window) ? 'companion' : 'blocked' });
  }
  const focused = windows.find((window) => window.focused);
  const front =
    focused && isPanel(focused)
      ? windows.slice(windows.indexOf(focused)).find((window) => !isPanel(window) && !window.seeThrough)
      : focused;
  return {
    covers: clipMasks(covers, screen),
    front: front && !isHidden(front) ? front : undefined,
    focusBlocked: !!focused && isHidden(focused),
    blockedTitles: blocked.map(({ title }) => title),
  };
}
