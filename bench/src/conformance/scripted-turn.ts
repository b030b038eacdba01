import { ok } from 'node:assert/strict';
import { parseSettings } from '@screen-companion/config';
import { cascadeEngine, type Engine, HEARING_RATE, type HistoryLine } from '@screen-companion/core';
import {
  captureOf,
  scriptedModel,
  scriptedTranscriber,
  scriptedVoice,
  speechFor,
  startedRig,
  wordsOf,
} from '@screen-companion/core/testing';
import { createHandoffQueue } from '@screen-companion/handoff';
import type { Fields, Fixtures } from './area.ts';
import { outcomeOf, until } from './expect.ts';

const PAGE = { lines: ['A blank canvas'], app: 'Sketchpad', title: 'Untitled drawing' };
/** The scripted voice has said five characters by then. */
const CANCEL_SPEECH_AT_MS = 250;

/** One turn, with what each stage does in it. */
export interface TurnScript {
  state?: 'idle';
  text?: string;
  audio_samples?: number;
  heard?: string;
  reply?: string;
  /** An earlier question and its answer. */
  history?: [string, string];
  cancel?: 'before' | 'during_model' | 'during_speech';
  fails?: 'transcriber' | 'model' | 'voice';
  ingested?: string[];
  config?: Fields;
}

function setUp({ heard, ingested, cancel, config = {} }: TurnScript, fixtures: Fixtures) {
  const stages = { model: scriptedModel(), transcriber: scriptedTranscriber(heard), voice: scriptedVoice() };
  const cascade = cascadeEngine(stages);
  const histories: (readonly HistoryLine[])[] = [];
  const engine: Engine = {
    ...cascade,
    respond(turn) {
      histories.push(turn.setup.history);
      return cascade.respond(turn);
    },
  };
  const handoff = createHandoffQueue();
  if (ingested) handoff.ingest(fixtures.event);
  const rig = startedRig({
    engine,
    handoff,
    paced: cancel === 'during_speech',
    settings: parseSettings(config),
  });
  rig.screens.captures = (fixtures.screens.one ?? []).map((screen) =>
    captureOf(PAGE, { ...screen, scale: 1 }),
  );
  return { ...rig, ...stages, histories };
}

/** Runs a turn on a real companion, and gives all that could be observed of it. */
export async function runTurn(script: TurnScript, fixtures: Fixtures) {
  const rig = setUp(script, fixtures);
  const { companion, clock, model } = rig;
  async function exchange(question: string, answer: string) {
    model.replies = [answer];
    const { responseText } = await companion.ask(question);
    ok(responseText === answer, `"${question}" was not answered.`);
  }
  if (script.history) await exchange(...script.history);
  rig.events.length = 0;
  model.requests.length = 0;

  const { text, audio_samples = 0, reply = '', cancel, fails } = script;
  model.replies = [cancel === 'during_model' ? [new Promise(() => {}), reply] : reply];
  if (fails) rig[fails].failNext = new Error('It is broken.');
  const asked = outcomeOf(() => companion.ask(text ?? speechFor((audio_samples * 1000) / HEARING_RATE)));
  if (cancel === 'during_model') await until(() => model.requests.length > 0);
  if (cancel === 'during_speech') {
    await until(() => rig.speaker.isPlaying);
    await clock.advance(CANCEL_SPEECH_AT_MS);
  }
  if (cancel) companion.cancel();
  const outcome = await asked;

  const [request] = model.requests;
  const words = request ? wordsOf(request) : '';
  const contents = request?.messages.flatMap((message) => (message.role === 'user' ? message.content : []));
  const observed = {
    outcome,
    states: rig.states(),
    errors_shown: rig.eventsOf('error').map(({ code }) => code),
    model_calls: model.requests.length,
    request_aborted: request?.signal.aborted,
    roles: request && [
      ...(request.instructions ? ['system'] : []),
      ...request.messages.map(({ role }) => role),
    ],
    last_message: contents?.at(-1),
    sent: request && {
      frame: contents?.some((content) => typeof content !== 'string'),
      app_name: words.includes(PAGE.app),
      window_title: words.includes(PAGE.title),
    },
  };
  // The next turn must work whatever became of this one, and its engine is given what was stored.
  rig.speaker.play = async () => {};
  await exchange('And then?', 'That is all.');
  await companion.close();
  return { ...observed, history: rig.histories.at(-1)?.map(({ content }) => content) };
}
