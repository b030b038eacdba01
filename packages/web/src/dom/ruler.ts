import { type Box, grow, intersection } from '@screen-companion/pointing';
import type { TreeNode } from '@screen-companion/vision';
import { is } from './flat-tree.ts';

/** An element, and where in the page's tree it was met. */
export interface Place {
  element: Element;
  /** The element that it is drawn in. For a frame's root, that is the frame. */
  parent?: Place;
  frame?: Place;
  /** The nearest control that is it or holds it. */
  control?: Place;
  /** The outermost private element that is it or holds it. */
  secret?: Place;
}

/** A control, or with `text` a text node that lies directly in an element. */
export interface Piece {
  place: Place;
  text?: Text;
}

/** The part of something that is in view, or else all of it and which way it was scrolled. */
export type Sighting = Pick<TreeNode, 'box' | 'scrolledOut'>;

/** Measures in the top window's CSS pixels. It remembers, so it is good for one moment only. */
export interface Ruler {
  boxOf(piece: Piece): Box;
  /** `undefined` when it is cut off in a way that no scrolling up or down would undo. */
  sight(piece: Piece, box?: Box): Sighting | undefined;
}

/** Text for screen readers is kept in a box of one pixel. */
const MIN_SIDE = 2;
const FAR = 1e7;

/** The top window, with its scroll bars. */
export const viewport = (): Box => ({ x: 0, y: 0, width: innerWidth, height: innerHeight });

function remembered<Result>(measure: (place: Place) => Result): (place: Place) => Result {
  const known = new Map<Place, Result>();
  return (place) => {
    if (!known.has(place)) known.set(place, measure(place));
    return known.get(place) as Result;
  };
}

/** A ruler for the page as it is now. */
export function createRuler(): Ruler {
  const range = new Range();
  const screen = viewport();
  const scrolled = scrollY;

  const styleOf = remembered(({ element }) => {
    const { position, transform, display, overflowX, overflowY } = getComputedStyle(element);
    const isFixed =
      position === 'fixed' || (position === 'absolute' && element.matches(':modal,:popover-open'));
    return { position, isFixed, transform, display, overflowX, overflowY };
  });

  const originOf = remembered((frame) => {
    const element = frame.element as HTMLElement;
    const { x, y, width, height } = boxOf({ place: frame });
    const [across, down] = [width / element.offsetWidth, height / element.offsetHeight];
    const { paddingLeft, paddingTop } = getComputedStyle(element);
    return {
      x: x + (element.clientLeft + Number.parseFloat(paddingLeft)) * across,
      y: y + (element.clientTop + Number.parseFloat(paddingTop)) * down,
      across,
      down,
    };
  });

  function boxOf({ place, text }: Piece): Box {
    if (text) range.selectNodeContents(text);
    const { x, y, width, height } = (text ? range : place.element).getBoundingClientRect();
    if (!place.frame) return { x, y, width, height };
    const { across, down, ...origin } = originOf(place.frame);
    return { x: origin.x + x * across, y: origin.y + y * down, width: width * across, height: height * down };
  }

  /** A positioned element escapes the ancestors between it and its containing block. */
  const containerOf = remembered((place): Place | undefined => {
    if (styleOf(place).isFixed) return place.frame;
    let container = place.parent;
    if (styleOf(place).position !== 'absolute') return container;
    const holds = (at: Place) => styleOf(at).position !== 'static' || styleOf(at).transform !== 'none';
    while (container && container !== place.frame && !holds(container)) container = container.parent;
    return container;
  });

  const windowOf = remembered((place) => {
    const { element } = place;
    if (is(element, 'iframe')) return { area: boxOf({ place }), scrolls: true };
    const { display, overflowX, overflowY } = styleOf(place);
    // The root's overflow, or else the body's, belongs to the viewport.
    const isRoot =
      is(element, 'html') ||
      (is(element, 'body') && place.parent && styleOf(place.parent).overflowY === 'visible');
    if (isRoot || display === 'inline' || display === 'contents') return undefined;
    const [across, down] = [overflowX, overflowY].map((overflow) => (overflow === 'visible' ? FAR : 0));
    if (across && down) return undefined;
    return { area: grow(boxOf({ place }), across ?? 0, down), scrolls: /auto|scroll/.test(overflowY) };
  });

  function sight(piece: Piece, box = boxOf(piece)): Sighting | undefined {
    let shown = box;
    let scrolledOut: Sighting['scrolledOut'];
    const isReachableIn = ({ area, scrolls }: { area: Box; scrolls: boolean }) => {
      const part = intersection(shown, area);
      if (part && Math.min(part.width, part.height) >= MIN_SIDE) {
        shown = part;
        return true;
      }
      const column = intersection(shown, grow(area, 0, FAR));
      if (!scrolls || !column || Math.min(column.width, column.height) < MIN_SIDE) return false;
      scrolledOut = shown.y < area.y ? 'above' : 'below';
      shown = area;
      return true;
    };

    let outermost = piece.place;
    for (let at = piece.text ? outermost : containerOf(outermost); at; at = containerOf(at)) {
      const window = windowOf(at);
      if (window && !isReachableIn(window)) return undefined;
      outermost = at;
    }
    const scrolls = !styleOf(outermost).isFixed && shown.y + shown.height > -scrolled;
    if (!isReachableIn({ area: screen, scrolls })) return undefined;
    return scrolledOut ? { box, scrolledOut } : { box: shown };
  }

  return { boxOf, sight };
}
