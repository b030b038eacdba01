import type { CompanionEvent } from '@screen-companion/core';
import type { StageEvent } from '@screen-companion/drawing';
import { make } from './elements.ts';

/** A screen reader cannot read a canvas, so what is drawn as text is also put in a live region. */
export function createAnnouncer(parent: Element): (event: CompanionEvent | StageEvent) => void {
  const region = parent.appendChild(make('div', { className: 'spoken', role: 'log', ariaLive: 'polite' }));
  let captioned = false;
  const announce = (text: string) => text && region.append(make('span', {}, text));

  return (event) => {
    if (event.type === 'turn_started') {
      region.replaceChildren();
      captioned = false;
    }
    if (event.type === 'caption') {
      announce(event.text);
      captioned = true;
    }
    if (event.type === 'turn_ended' && !captioned && !event.result.cancelled)
      announce(event.result.responseText);
    if ('message' in event && event.type !== 'state') announce(event.message ?? '');
  };
}
