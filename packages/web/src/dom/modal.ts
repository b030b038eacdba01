import { centerOf } from '@screen-companion/pointing';
import { isDrawn } from './flat-tree.ts';
import type { Place } from './ruler.ts';

/** Frameworks put a dialog's menus at the end of the body, outside the dialog and above it. */
const FLOATING = '[role=menu],[role=listbox],[role=tooltip],[role=alert],:popover-open';

/** The frontmost of the dialogs in these roots that match `selector`. */
export function frontModal(roots: readonly (Document | ShadowRoot)[], selector: string): Element | undefined {
  const open = roots
    .filter((root) => (root.ownerDocument ?? root) === document)
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter(isDrawn);
  const isOnTop = (modal: Element) => {
    const { x, y } = centerOf(modal.getBoundingClientRect());
    return modal.contains((modal.getRootNode() as Document).elementFromPoint(x, y));
  };
  // A closed drawer often keeps `aria-modal`, off the edge of the screen. It is never on top.
  return open.findLast(isOnTop) ?? open.findLast((modal) => modal.matches(':modal'));
}

/** Whether the user can get at an element: it is not inert, nor behind `modal`. */
export function isReachable(place: Place, modal: Element | undefined): boolean {
  for (let at: Place | undefined = place; at; at = at.parent) {
    if (at.element.hasAttribute('inert')) return false;
    if (modal && (at.element === modal || at.element.matches(FLOATING))) return true;
  }
  return !modal;
}
