import { fakeCodec, fakeReader } from '@screen-companion/vision/testing';
import { cascadeEngine } from '../cascade/cascade-engine.ts';
import { createCompanion } from '../create-companion.ts';
import type { CompanionEvent } from '../events.ts';
import type { CompanionOptions } from '../options.ts';
import { manualClock } from './clock.ts';
import { memoryStore } from './memory-store.ts';
import { scriptedMicrophone, scriptedSpeaker, scriptedTranscriber, scriptedVoice } from './scripted-audio.ts';
import { type ScriptedReply, scriptedModel, wordsOf } from './scripted-model.ts';
import { type Page, scriptedScreens } from './scripted-screens.ts';

/** What to script, and any port to put in a scripted one's place. */
export interface RigOptions extends Partial<CompanionOptions> {
  page?: Page;
  replies?: ScriptedReply[];
  /** What the transcriber hears. */
  heard?: string;
  /** Whether speech takes time on the clock. Default: it takes none. */
  paced?: boolean;
  startMs?: number;
}

/** A real companion on scripted ports and a manual clock, with every event recorded. No session is started. */
export function testRig({ page, replies = [], heard, paced, startMs, ...options }: RigOptions = {}) {
  const clock = manualClock(startMs);
  const ports = {
    clock,
    screens: scriptedScreens(page),
    microphone: scriptedMicrophone(),
    speaker: scriptedSpeaker(paced ? clock : undefined),
    voice: scriptedVoice(),
    store: memoryStore(),
  };
  const stages = {
    model: scriptedModel(...replies),
    transcriber: scriptedTranscriber(heard),
    voice: ports.voice,
  };
  const engine = options.engine ?? cascadeEngine(stages);
  const companion = createCompanion({
    ...ports,
    reader: fakeReader(),
    codec: fakeCodec(),
    pointerStayMs: 0,
    ...options,
    engine,
  });
  const events: CompanionEvent[] = [];
  companion.on((event) => events.push(event));

  function eventsOf<Type extends CompanionEvent['type']>(type: Type) {
    return events.filter((event): event is Extract<CompanionEvent, { type: Type }> => event.type === type);
  }

  return {
    ...ports,
    ...stages,
    companion,
    /** The words of the model's latest request. */
    sent: () => stages.model.requests.slice(-1).map(wordsOf).join(),
    events,
    eventsOf,
    states: () => eventsOf('state').map(({ state }) => state),
  };
}

/** A rig whose session has started, with every destination approved. */
export function startedRig(options?: RigOptions): ReturnType<typeof testRig> {
  const rig = testRig(options);
  rig.companion.approve(rig.companion.unapproved());
  rig.companion.start({ consent: true });
  return rig;
}
