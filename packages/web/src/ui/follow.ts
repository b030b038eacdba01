import {
  areaOf,
  type Box,
  centerOf,
  contains,
  convertBox,
  distanceTo,
  grow,
  intersection,
  type Target,
  targetAt,
  union,
} from '@screen-companion/pointing';
import { isDrawn } from '../dom/flat-tree.ts';
import { type Page, pageScreen } from '../dom/page.ts';
import { type Entry, nodeOf } from '../dom/read-page.ts';
import { createRuler } from '../dom/ruler.ts';

/** Gives where a target is now, or `undefined` while it is out of view. */
export type Follower = () => Target | undefined;

function smallestAround(entries: readonly Entry[], box: Box): Entry | undefined {
  const misfit = ({ node }: Entry) => Math.abs(areaOf(node.box) - areaOf(box));
  return entries
    .filter(({ node }) => !node.scrolledOut && contains(node.box, centerOf(box)))
    .sort((a, b) => misfit(a) - misfit(b))[0];
}

function shownBoxOf({ pieces }: Entry): Box | undefined {
  const ruler = createRuler();
  const boxes = pieces.flatMap((piece) => {
    const sighting = isDrawn(piece.place.element) ? ruler.sight(piece) : undefined;
    return sighting && !sighting.scrolledOut ? sighting.box : [];
  });
  return boxes.length > 0 ? boxes.reduce(union) : undefined;
}

/** Ties a target to the element that the latest reading had there, or failing that to the nearest. */
export function follow(target: Target, page: Page): Follower {
  const tip = { x: target.x, y: target.y };
  const place = target.box ?? grow({ ...tip, width: 0, height: 0 }, 1);
  const nearest = (entries: readonly Entry[], to: Box) =>
    entries
      .filter(({ node }) => !node.scrolledOut)
      .sort((a, b) => distanceTo(a.node.box, centerOf(to)) - distanceTo(b.node.box, centerOf(to)))[0];
  const entries = page.latest?.entries ?? [];
  let anchor = smallestAround(entries, place) ?? nearest(entries, place);
  if (!anchor) return () => target;
  const { text, role, box: first } = anchor.node;
  let last = first;

  return () => {
    // A framework may replace an element with its like.
    if (!anchor?.pieces.every((piece) => nodeOf(piece).isConnected)) {
      const alike = page.latest?.entries.filter(({ node }) => node.text === text && node.role === role);
      anchor = nearest(alike ?? [], last);
    }
    const now = anchor && shownBoxOf(anchor);
    if (!now) return undefined;
    last = now;
    const screen = pageScreen();
    const box = intersection(convertBox(place, first, now), screen);
    return box && targetAt(target.label, screen, target.box ? box : centerOf(box), target.source);
  };
}
