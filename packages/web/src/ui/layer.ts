import { frontModal } from '../dom/modal.ts';
import type { Page } from '../dom/page.ts';
import { make } from './elements.ts';
import { STYLES } from './styles.ts';

/** A page's shortcuts, and its menus that close on a click outside, must not hear what is done in the dock. */
const KEPT_EVENTS = 'keydown keyup keypress pointerdown mousedown click'.split(' ');

/** All that the guide adds to a page. */
export interface Layer {
  host: HTMLElement;
  /** Spans the viewport, in the browser's top layer. */
  top: HTMLElement;
  /** Holds the cards that the user works with. */
  dock: HTMLElement;
}

/** Uses no inline style or markup, so a strict CSP and Trusted Types allow it. */
export function createLayer(): Layer {
  const host = document.createElement('screen-companion');
  const dock = make('section', { className: 'dock', ariaLabel: 'Guide' });
  const top = make('div', { className: 'top', popover: 'manual' }, dock);
  const root = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  root.adoptedStyleSheets = [sheet];
  root.append(top);
  for (const type of KEPT_EVENTS) dock.addEventListener(type, (event) => event.stopPropagation());
  return { host, top, dock };
}

/** Keeps the layer above the page's dialogs and popovers until `signal` aborts, and then removes it. */
export function keepOnTop({ host, top }: Layer, page: Page, signal: AbortSignal): void {
  let above: Element[] = [];
  let pending = 0;

  function raise(): void {
    pending = 0;
    if (signal.aborted) return;
    const roots = page.latest?.roots ?? [document];
    // All that lies outside a modal dialog is inert, the top layer included.
    const home = frontModal(roots, 'dialog:modal') ?? document.body ?? document.documentElement;
    const popovers = roots.flatMap((root) => [...root.querySelectorAll('[popover]:popover-open')]);
    if (host.parentNode !== home) home.append(host);
    else if (popovers.some((popover) => !above.includes(popover))) top.togglePopover(false);
    top.togglePopover(true);
    above = popovers;
  }

  raise();
  page.onChange(() => {
    if (!pending) pending = requestAnimationFrame(raise);
  });
  signal.addEventListener('abort', () => host.remove());
}
