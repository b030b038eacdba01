import type { Settings } from '@screen-companion/config';
import {
  type Companion,
  type CompanionOptions,
  cascadeEngine,
  createCompanion,
  finderModel,
  type Screens,
} from '@screen-companion/core';
import { messageOf } from '@screen-companion/errors';
import { createMount, type InPage } from './mount.ts';
import { workletMicrophone } from './sound/microphone.ts';
import { webAudioSpeaker } from './sound/speaker.ts';
import { createSpeech } from './sound/speech.ts';
import { canvasCodec } from './tab/codec.ts';
import { createSharing, type TabSharing } from './tab/sharing.ts';
import { showAskCard } from './ui/ask-card.ts';

/** The options of `createCompanion`, less the ports that the page provides. With no `engine`, the finder answers. */
export interface WebCompanionOptions
  extends Partial<
    Omit<CompanionOptions, 'screens' | 'reader' | 'codec' | 'microphone' | 'speaker' | 'settings'>
  > {
  settings?: Partial<Settings>;
  /** With false there is no box to ask in, and the page asks for consent and calls `ask` or `listen` itself. */
  askBox?: boolean;
  /** Where the host serves `MICROPHONE_WORKLET`. Needed under a CSP that refuses `blob:` scripts. */
  microphoneWorkletUrl?: string;
}

/** A started companion that lives in a page. */
export interface WebCompanion extends Companion, InPage {
  readonly tab: TabSharing;
}

/** Adds a guide that answers questions and plays walkthroughs. Nothing is sent until the user has agreed to where it goes. */
export function startCompanion(options: WebCompanionOptions = {}): WebCompanion {
  const { askBox = true, microphoneWorkletUrl, ...ports } = options;
  const { layer, page, signal, attach } = createMount();
  const speech = createSpeech(webAudioSpeaker(signal));
  const { tab, camera } = createSharing(page, layer);
  const { voice = speech.voice, engine = cascadeEngine({ model: finderModel(), voice }) } = ports;
  /** A picture hides the pointer for a moment, so while the page is watched one is taken only for a model about to reply. */
  let awaitsReply = false;

  const screens: Screens = {
    async capture({ pixels, signal }) {
      const wantsPicture = pixels && (awaitsReply || !companion.status().watching);
      const picture = wantsPicture ? await camera()?.capture(signal) : undefined;
      return [picture ?? page.captureOf(page.read())];
    },
  };
  const companion = createCompanion({
    ...ports,
    engine,
    voice,
    screens,
    codec: canvasCodec,
    speaker: speech.speaker,
    microphone: workletMicrophone(microphoneWorkletUrl),
  });
  companion.start({ consent: true });

  const { guide, show } = attach(companion, {
    ...ports.settings,
    speech,
    isRemote: engine.destinations.length > 0,
  });
  let shownError: string | undefined;
  companion.on((event) => {
    if (event.type === 'turn_started') awaitsReply = event.by !== 'companion';
    if (event.type === 'text' || event.type === 'point' || event.type === 'turn_ended') awaitsReply = false;
    if (event.type === 'error') shownError = event.message;
    if (event.type === 'session_ended') tab.stop();
  });
  const report = (thrown: unknown) => {
    // A failed turn has reported itself.
    if (messageOf(thrown) !== shownError) show({ type: 'warning', message: messageOf(thrown) });
  };
  if (askBox) showAskCard(layer.dock, { companion, report, tab: engine.reasons ? tab : undefined });

  // A page stays open for longer than a session lasts, and a walkthrough can be asked for at any time.
  const play = guide.guide;
  const guideInSession: Companion['guide'] = (...given) => {
    if (!companion.status().active && !signal.aborted) companion.start({ consent: true });
    return play(...given);
  };
  return Object.assign(guide, { tab, guide: guideInSession });
}
