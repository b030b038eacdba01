import type { CompanionEvent } from '@screen-companion/core';
import type { StageEvent } from '@screen-companion/drawing';
import { contains, type Screen } from '@screen-companion/pointing';

/** Listing the screens can start a process, so a list is trusted for this long. */
const TRUSTED_MS = 20_000;

/** Whether to list the screens again for an event: it points outside the known layout, or the list is old. */
export function mayHaveChanged(
  screens: readonly Screen[],
  event: CompanionEvent | StageEvent,
  ageMs: number,
): boolean {
  // These come as the key goes down, when opening the microphone needs the processor.
  if (event.type === 'turn_started' || event.type === 'state') return false;
  if (ageMs > TRUSTED_MS) return true;
  if (event.type !== 'point') return false;
  const { screenIndex, x, y, absoluteX, absoluteY } = event.target;
  const screen = screens.find(({ index }) => index === screenIndex);
  return (
    !screen ||
    !contains(screen, { x: absoluteX, y: absoluteY }) ||
    Math.hypot(screen.x + x - absoluteX, screen.y + y - absoluteY) > 1
  );
}
