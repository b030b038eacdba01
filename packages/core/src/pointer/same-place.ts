import { type Box, convertBox, grow, imageBox, intersection, type Target } from '@screen-companion/pointing';
import type { SafeFrame } from '@screen-companion/vision';

/** About an icon's size around a bare point. */
const ESTIMATE_RADIUS = 16;
/** A caret or a focus ring changes fewer of a control's pixels than this; a scroll changes more. */
const MAX_CHANGED_SHARE = 0.04;

function samePixels(before: SafeFrame, now: SafeFrame, place: Box): boolean {
  const [old, fresh] = [before.pixels, now.pixels];
  if (!old || !fresh || old.width !== fresh.width || old.height !== fresh.height) return false;
  const area = intersection(convertBox(place, now.screen, imageBox(fresh)), imageBox(fresh));
  if (!area) return false;
  let changed = 0;
  for (let y = Math.floor(area.y); y < area.y + area.height; y++) {
    for (let x = Math.floor(area.x); x < area.x + area.width; x++) {
      const green = (y * fresh.width + x) * 4 + 1;
      if (old.data[green] !== fresh.data[green]) changed++;
    }
  }
  return changed <= area.width * area.height * MAX_CHANGED_SHARE;
}

/** Whether what was under a target is still there. */
export function isStillThere(target: Target, before: SafeFrame, now: SafeFrame): boolean {
  if (before === now) return true;
  if (JSON.stringify(before.screen) !== JSON.stringify(now.screen)) return false;
  const place =
    target.box ?? grow({ x: target.absoluteX, y: target.absoluteY, width: 0, height: 0 }, ESTIMATE_RADIUS);
  if (now.pixels) return samePixels(before, now, place);
  const under = ({ elements }: SafeFrame) =>
    JSON.stringify(elements.filter(({ box }) => intersection(box, place)));
  return under(before) === under(now);
}
