import type { Companion } from '@screen-companion/core';
import { canShareTab, type TabSharing } from '../tab/sharing.ts';
import { iconButton, make } from './elements.ts';

const MICROPHONE = 'M9 5a3 3 0 016 0v6a3 3 0 01-6 0zM5 11a7 7 0 0014 0M12 18v4';
const SCREEN = 'M3 4h18v13H3zM8 21h8';
const ARROW = 'M12 19V5M6 11l6-6 6 6';

interface Parts {
  companion: Companion;
  /** Given only for an engine that can hear and see pictures. */
  tab?: TabSharing;
  report(thrown: unknown): void;
}

/** The card in which the user types or speaks a question, shares the tab, and agrees to where it all goes. */
export function showAskCard(dock: Element, { companion, tab, report }: Parts): void {
  const consent = make('div', { className: 'card', role: 'group', ariaLabel: 'Consent', hidden: true });
  const input = make('input', {
    ariaLabel: 'Ask about this page',
    placeholder: 'Ask about this page',
    autocomplete: 'off',
    enterKeyHint: 'send',
  });

  /** Runs at once if nothing needs the user's yes, and otherwise in the click that gives it. */
  function withConsent(act: () => Promise<unknown>): void {
    const destinations = companion.unapproved();
    const run = () => {
      if (!companion.status().active) companion.start({ consent: true });
      act().catch(report);
    };
    if (destinations.length === 0) {
      run();
      return;
    }
    const answer = (isYes: boolean) => () => {
      consent.hidden = true;
      input.focus();
      if (!isYes) return;
      companion.approve(destinations);
      run();
    };
    const refuse = make('button', { onclick: answer(false) }, 'Not now');
    consent.replaceChildren(
      ...destinations.map(({ disclosure }) => make('p', {}, disclosure)),
      make(
        'div',
        { className: 'row' },
        make('small'),
        refuse,
        make('button', { className: 'main', onclick: answer(true) }, 'Allow'),
      ),
    );
    consent.hidden = false;
    refuse.focus();
  }

  function send(): void {
    const question = input.value.trim();
    if (!question) return;
    withConsent(() => {
      input.value = '';
      return companion.ask(question);
    });
  }

  // It is no form, because the guide may be moved into a dialog of the page's and must submit nothing there.
  input.onkeydown = (event) => {
    if (event.key === 'Enter' && !event.isComposing) {
      event.preventDefault();
      send();
    }
    if (event.key === 'Escape') companion.cancel();
  };
  const row = make('div', { className: 'card row' }, input);
  if (tab) {
    const isListening = () => companion.status().state === 'listening';
    const talk = iconButton('Ask aloud', MICROPHONE, () =>
      isListening() ? companion.release() : withConsent(() => companion.listen({ untilSilence: true })),
    );
    const share = iconButton('Share this tab', SCREEN, () => (tab.on ? tab.stop() : withConsent(tab.start)));
    const refresh = () => {
      talk.ariaPressed = `${isListening()}`;
      share.ariaPressed = `${tab.on}`;
    };
    refresh();
    companion.on(({ type }) => type === 'state' && refresh());
    tab.addEventListener('change', refresh);
    row.append(...(canShareTab() ? [share] : []), talk);
  }
  row.append(iconButton('Ask', ARROW, send));
  dock.append(consent, row);
}
