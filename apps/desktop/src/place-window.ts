const PANEL = { width: 440, height: 780 };
const PORTAL = { width: 1180, height: 760 };
const GAP = 16;

/** Puts the panel at the right of the screen and the portal beside it. A browser lets only an app's window do so. */
export function placeWindow(page: 'panel' | 'portal'): void {
  if (!matchMedia('(display-mode: standalone)').matches) return;
  const {
    availWidth,
    availHeight,
    availLeft = 0,
    availTop = 0,
  }: Screen & { availLeft?: number; availTop?: number } = screen;
  const panelLeft = availWidth - PANEL.width - GAP;
  const wanted = page === 'panel' ? PANEL : PORTAL;
  const width = Math.min(wanted.width, page === 'panel' ? availWidth : panelLeft - 2 * GAP);
  const height = Math.min(wanted.height, availHeight - 2 * GAP);
  resizeTo(width, height);
  moveTo(
    availLeft + (page === 'panel' ? panelLeft : (panelLeft - width) / 2),
    availTop + (availHeight - height) / 2,
  );
}
