import type { Settings } from '@screen-companion/config';
import type { CompanionEvent, Player } from '@screen-companion/core';
import type { StageEvent } from '@screen-companion/drawing';
import { badInput } from '@screen-companion/errors';
import { openPage, type Page } from './dom/page.ts';
import { keepPlace } from './keep-place.ts';
import type { Speech } from './sound/speech.ts';
import { checkSteps } from './steps.ts';
import { createAnnouncer } from './ui/announcer.ts';
import { createLayer, keepOnTop, type Layer } from './ui/layer.ts';
import { createOverlay } from './ui/overlay.ts';
import { showStepCard } from './ui/step-card.ts';

/** The settings that mean something in a page. */
export type PageSettings = Partial<Pick<Settings, 'secretPatterns' | 'captions' | 'reducedMotion'>>;

/** What a page adds to a player or a companion. */
export interface InPage {
  /** Whether a walkthrough from an earlier page goes on here, so that the page need not start its own. */
  readonly resumed: boolean;
}

/** A guide's place in the page, before there is anything to show in it. */
export interface Mount {
  layer: Layer;
  page: Page;
  /** Aborts when the guide is closed. */
  signal: AbortSignal;
  /** Shows `player` in the page. `show` draws and announces an event of the host's own. */
  attach<Guide extends Player>(
    player: Guide,
    options: PageSettings & { speech: Speech; isRemote?: boolean },
  ): { guide: Guide & InPage; show(event: StageEvent): void };
}

/** Throws `no_page` on a server. */
export function createMount(): Mount {
  if (typeof document === 'undefined')
    throw badInput(
      'no_page',
      'A guide needs a web page.',
      'Start it in the browser, not during server rendering.',
    );
  const closing = new AbortController();
  const { signal } = closing;
  const layer = createLayer();
  const page = openPage(layer.host, signal);

  const attach: Mount['attach'] = (player, { speech, isRemote, ...settings }) => {
    keepOnTop(layer, page, signal);
    const overlay = createOverlay(layer, page, { ...settings, signal });
    const announce = createAnnouncer(layer.top);
    const show = (event: CompanionEvent | StageEvent) => {
      overlay.show(event);
      announce(event);
    };
    let isAsked = false;
    player.on((event) => {
      if (event.type === 'turn_started') isAsked = event.by === 'user';
      // Unspoken words are shown whole when their turn ends, and a status is for someone who is waiting or being watched.
      const isNoise =
        (event.type === 'caption' && event.durationMs === 0) ||
        (event.type === 'state' && (!isAsked || (event.state === 'speaking' && !isRemote))) ||
        (event.type === 'watching' && !isRemote);
      if (!isNoise) show(event);
    });
    showStepCard(layer.dock, player, speech);

    const { guide, close } = player;
    const additions: Pick<Player, 'guide' | 'close'> = {
      async guide(steps, options) {
        checkSteps(steps);
        return guide(steps, options);
      },
      close() {
        // First, so that a walkthrough is kept for the next guide, as when a framework mounts twice.
        closing.abort();
        return close();
      },
    };
    const resumed = keepPlace(player, { page, overlay, speech, signal });
    return { guide: Object.assign(player, additions, { resumed }), show };
  };
  return { layer, page, signal, attach };
}
