import { roleOf } from './controls.ts';
import { childrenOf, is, isElement, isText } from './flat-tree.ts';
import { isMarkedPrivate } from './private.ts';
import type { Piece, Place } from './ruler.ts';

/** All that a page holds, unmeasured and in document order. */
export interface Walk {
  places: Place[];
  /** Each control, each private element and each text that is not blank. */
  pieces: Piece[];
  /** What lies between a piece and the one before it, if anything does. */
  gaps: Map<Piece, ' ' | '\n'>;
  /** The document, the open shadow roots, and the documents of frames from this origin. */
  roots: (Document | ShadowRoot)[];
}

/** Goes through the page as it is drawn, leaving out `own`. */
export function walkPage(own: Element): Walk {
  const walk: Walk = { places: [], pieces: [], gaps: new Map(), roots: [document] };
  let gap: ' ' | '\n' | undefined;

  function add(piece: Piece): void {
    walk.pieces.push(piece);
    if (gap) walk.gaps.set(piece, gap);
    gap = undefined;
  }

  function visit(element: Element, parent?: Place, frame?: Place): void {
    if (element === own) return;
    const place: Place = { element, parent, frame, control: parent?.control, secret: parent?.secret };
    walk.places.push(place);
    if (roleOf(element)) place.control = place;
    if (isMarkedPrivate(element)) place.secret ??= place;
    if (place.control === place || place.secret === place) add({ place });
    if (is(element, 'br')) gap = '\n';
    if (element.shadowRoot) walk.roots.push(element.shadowRoot);

    const inner = is(element, 'iframe') ? element.contentDocument : null;
    if (inner?.documentElement) {
      walk.roots.push(inner);
      visit(inner.documentElement, place, place);
    }
    for (const child of childrenOf(element)) {
      if (isElement(child)) visit(child, place, frame);
      else if (!isText(child)) continue;
      else if (/\S/.test(child.data)) add({ place, text: child });
      else if (child.data) gap ??= ' ';
    }
  }

  visit(document.documentElement);
  return walk;
}
