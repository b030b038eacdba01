import type { Area, Fields } from '../area.ts';
import { expectFields } from '../expect.ts';
import { runTurn, type TurnScript } from '../scripted-turn.ts';

type Expected = Fields & { result?: Fields };

/** Upstream's result, from ours: we report when sound began, where it has a flag. */
function resultOf({ timings_ms, ...result }: Fields): Fields {
  return { ...result, tts_synthesized: 'first_sound' in Object(timings_ms) && !result.cancelled };
}

/** Each of our targets says how it was found. These screens have no such control, so it is the model's estimate. */
function withEstimates(expected: Expected): Expected {
  if (!expected.result) return expected;
  const targets = (expected.result.targets as Fields[]).map((target) => ({
    ...target,
    box: null,
    source: 'estimate',
  }));
  return { ...expected, result: { ...expected.result, targets } };
}

const recovers = (upstream: Expected) => ({
  ...upstream,
  states: [...(upstream.states as string[]), 'idle'],
  errors_shown: [upstream.error],
});

/** One whole turn on the cascade engine. */
export const turn: Area<TurnScript, Expected> = {
  async check(script, expected, { fixtures }) {
    const { outcome, states, ...observed } = await runTurn(script, fixtures);
    // Our turn begins from idle and enters listening itself. Upstream's caller has done that beforehand.
    const entered = !script.state && states[0] === 'listening' ? states.slice(1) : states;
    expectFields(
      { ...outcome, ...observed, result: resultOf(outcome), states: entered },
      withEstimates(expected),
    );
  },
  ours: {
    // Every case is compared in that form.
    'with-a-point': (upstream) => upstream,
    'no-audio': () => ({ response_text: '', model_calls: 0, states: ['idle'], history: [] }),
    'text-while-idle': () => ({
      response_text: 'Top left.',
      states: ['listening', 'thinking', 'speaking', 'idle'],
    }),
    'cancel-during-the-model': (upstream) => ({ ...upstream, request_aborted: true }),
    'cancel-during-speech': (upstream) => ({ ...upstream, history: ['Where is undo?', 'Top'] }),
    'transcriber-fails': recovers,
    'model-fails': recovers,
    'context-switches-off': () => ({ sent: { frame: false, app_name: false, window_title: false } }),
  },
};
