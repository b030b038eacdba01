import { createPlayer, type Player } from '@screen-companion/core';
import { createMount, type InPage, type PageSettings } from './mount.ts';
import { createSpeech } from './sound/speech.ts';

/** Plays written walkthroughs in this page and takes no questions. It needs no key or permission, and sends nothing. */
export function startWalkthroughs({ settings }: { settings?: PageSettings } = {}): Player & InPage {
  const { page, attach } = createMount();
  const speech = createSpeech();
  const player = createPlayer({
    screens: { capture: async () => [page.captureOf(page.read())] },
    voice: speech.voice,
    speaker: speech.speaker,
    settings,
  });
  return attach(player, { ...settings, speech }).guide;
}
