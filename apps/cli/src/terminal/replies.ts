import { oneLine } from '@screen-companion/config';
import type { Companion } from '@screen-companion/core';
import type { Target } from '@screen-companion/pointing';
import { colors, print, write } from './output.ts';

/** Where a pointer is, in words. */
export function describeTarget({ label, x, y, screenIndex, source }: Target): string {
  return `${oneLine(label) || 'There'} at ${x}, ${y}${screenIndex ? ` on screen ${screenIndex}` : ''} (${source})`;
}

/** Streams each reply to stdout, followed by what it pointed at and its handoffs. */
export function printReplies(companion: Companion): void {
  let midLine = false;
  companion.on((event) => {
    if (event.type === 'text') {
      write(event.text);
      midLine = !event.text.endsWith('\n');
    }
    if (event.type !== 'turn_ended') return;
    if (midLine) print();
    midLine = false;
    const { targets, handoffEvents } = event.result;
    const items = handoffEvents.flatMap(({ matchingItems }) => matchingItems);
    const notes = [
      ...targets.map((target) => `→ ${describeTarget(target)}`),
      ...items.map(({ provider, title, snippet, id }) => oneLine(`↗ ${provider}: ${title ?? snippet ?? id}`)),
    ];
    for (const note of notes) process.stdout.write(`${colors.cyan(note)}\n`);
  });
}
