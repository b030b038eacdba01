import type { Step } from '@screen-companion/config';
import type { Player } from '@screen-companion/core';
import type { Speech } from '../sound/speech.ts';
import { iconButton, make } from './elements.ts';

const CROSS = 'M6 6l12 12M18 6L6 18';
const SPEAKER = 'M11 5L6 9H3v6h3l5 4z';
const WAVES = 'M15 9a4 4 0 010 6M18 6a8 8 0 010 12';
const SILENCE = 'M16 9l6 6M22 9l-6 6';

/** Shows the current step for as long as it lasts, with the ways to go on, go back and leave. */
export function showStepCard(dock: Element, player: Player, speech: Speech): void {
  const words = make('p', { dir: 'auto' });
  const count = make('small');
  const mute = iconButton('Mute', SPEAKER, () => {
    speech.muted = !speech.muted;
    showMuted();
  });
  const showMuted = () => {
    mute.ariaPressed = `${speech.muted}`;
    mute.querySelector('path')?.setAttribute('d', SPEAKER + (speech.muted ? SILENCE : WAVES));
  };
  const back = make('button', { onclick: () => back.ariaDisabled === 'true' || player.step('back') }, 'Back');
  const next = make('button', { className: 'main', onclick: () => player.step('next') });
  const leave = iconButton('Leave the walkthrough', CROSS, player.deactivate);
  const card = make(
    'div',
    {
      className: 'card',
      hidden: true,
      onkeydown: ({ key }) => void (key === 'Escape' && player.deactivate()),
    },
    make('div', { className: 'row' }, count, mute, leave),
    words,
    make('div', { className: 'row' }, make('small'), back, next),
  );
  dock.prepend(card);

  let steps: readonly Step[] = [];
  player.on((event) => {
    if (event.type === 'walkthrough') steps = event.steps;
    if (event.type === 'walkthrough' || event.type === 'session_ended') card.hidden = true;
    if (event.type !== 'step') return;
    const isLast = event.index === steps.length - 1;
    if (event.status === 'done') {
      card.hidden ||= isLast;
      return;
    }
    card.hidden = false;
    count.textContent = `Step ${event.index + 1} of ${steps.length}`;
    words.textContent = steps[event.index]?.say ?? '';
    // A button that is really disabled would drop the keyboard's focus.
    back.ariaDisabled = `${event.index === 0}`;
    next.textContent = isLast ? 'Finish' : 'Next';
    showMuted();
  });
}
