import type { Player } from '@screen-companion/core';
import { contains, showsText } from '@screen-companion/pointing';
import type { Page } from './dom/page.ts';
import { loadProgress, type Progress, resumed, saveProgress } from './progress.ts';
import type { Speech } from './sound/speech.ts';
import type { Overlay } from './ui/overlay.ts';

interface Parts {
  page: Page;
  overlay: Overlay;
  speech: Speech;
  signal: AbortSignal;
}

function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}

/** Stores a walkthrough's progress as it is made, and takes up one that an earlier page left. Returns whether it will. */
export function keepPlace(player: Player, { page, overlay, speech, signal }: Parts): boolean {
  let progress: Omit<Progress, 'muted'> | undefined;

  function update(change: Partial<Progress>): void {
    if (!progress || signal.aborted) return;
    Object.assign(progress, change);
    saveProgress(progress.steps[progress.index] && { ...progress, muted: speech.muted });
  }

  function resume(stored: Progress, acted: boolean): void {
    const elements = () =>
      page.read().entries.map(({ node }) => ({ ...node, source: 'accessibility' as const }));
    const { steps, index } = resumed({ ...stored, acted }, (text) => showsText(text, elements()));
    speech.muted = stored.muted;
    void player.guide(steps, { from: index });
    update({ index });
  }

  player.on((event) => {
    if (event.type === 'walkthrough') progress = { steps: event.steps, index: 0, acted: false };
    if (event.type === 'walkthrough') update({});
    if (event.type === 'session_ended') update({ steps: [] });
    if (event.type === 'step') update({ index: event.index + Number(event.status === 'done'), acted: false });
  });

  // These come before the page's own handlers, any of which may leave it.
  const first = { capture: true, signal };
  addEventListener(
    'click',
    (event) => {
      const { pointedAt } = overlay;
      // A click from the keyboard has no place of its own.
      const [element] = event.composedPath() as Element[];
      const { x, y, width, height } = element?.getBoundingClientRect() ?? new DOMRect();
      const at = event.detail ? event : { x: x + width / 2, y: y + height / 2 };
      update({ acted: pointedAt !== undefined && contains(pointedAt, at) });
    },
    first,
  );
  addEventListener('submit', () => update({ acted: overlay.pointedAt !== undefined }), first);
  addEventListener('pagehide', () => update({}), first);
  // The back button may bring back this very page, which knows nothing of what happened since.
  addEventListener(
    'pageshow',
    ({ persisted }) => {
      if (!persisted) return;
      const stored = loadProgress();
      if (stored) resume(stored, false);
      else if (progress) player.deactivate();
    },
    first,
  );

  const stored = loadProgress();
  if (!stored) return false;
  const begin = () => progress || signal.aborted || resume(stored, stored.acted && !wasReloaded());
  if (document.readyState === 'loading') addEventListener('DOMContentLoaded', begin);
  else queueMicrotask(begin);
  return true;
}
