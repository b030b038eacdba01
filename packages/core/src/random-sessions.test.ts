import { modeList } from '@screen-companion/config';
import { CompanionError } from '@screen-companion/errors';
import { canMove, type State } from '@screen-companion/session';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import type { CompanionEvent } from './index.ts';
import { type ScriptedReply, silenceFor, speechFor, testMode, testRig, wordsOf } from './testing/index.ts';

type Rig = ReturnType<typeof testRig>;

const SECRET = ['Zq7', 'vK2', 'pX9', 'wL4'].join('');
const PAGES = [['Save', `DB_PASSWORD=${SECRET}`], ['Cancel', 'Save', 'Done'], []].map((lines) => ({
  lines,
  size: { width: 208, height: 128 },
}));
const REPLIES: ScriptedReply[] = [
  'Click Save. [POINT:30,25:Save] Then wait.',
  [{ call: 'vision_query', args: { mode: 'both' } }],
  [
    {
      call: 'plan_steps',
      args: { steps: [{ say: 'Save it.', point_at: 'Save', done_when: { visible: 'Done' } }] },
    },
  ],
  [{ call: 'switch_mode', args: { mode: 'watchful' } }],
  [{ call: 'work', args: { task: 'Go' } }],
  ['Half a reply, and', new Promise(() => {})],
  '',
];
const MODES = [
  testMode('plain'),
  testMode('watchful', { vision_mode: 'push', vision_cadence_ms: 500, proactive: true }),
];
const PORTS = ['model', 'transcriber', 'voice', 'speaker', 'microphone', 'screens', 'store'] as const;

const oneOf = <T>(choices: readonly T[], pick: number) => choices[pick % choices.length] as T;

const ACTIONS: Record<string, (rig: Rig, pick: number) => unknown> = {
  start: ({ companion }) => companion.start({ consent: true, ttlSecs: 30 }),
  stop: ({ companion }) => companion.stop(),
  press: ({ companion }, pick) => companion.listen({ untilSilence: pick % 4 === 0 }),
  speak: ({ microphone }) => microphone.feed(speechFor(200)),
  hush: ({ microphone }) => microphone.feed(silenceFor(1000)),
  release: ({ companion }) => companion.release(),
  type: ({ companion }, pick) =>
    companion.ask(oneOf(['Where?', 'Why?', 'next', 'stop', 'start watchful', 'note that x'], pick)),
  script: ({ model }, pick) => model.replies.push(oneOf(REPLIES, pick)),
  cancel: ({ companion }) => companion.cancel(),
  activate: ({ companion }, pick) => companion.activate(oneOf(MODES, pick), { watch: true }),
  deactivate: ({ companion }) => companion.deactivate(),
  guide: ({ companion }) =>
    companion.guide([{ say: 'One.', pointAt: 'Save', doneWhen: { gone: 'Save' } }, { say: 'Two.' }]),
  handsFree: ({ companion }, pick) => companion.setHandsFree(pick % 2 === 0),
  show: ({ screens }, pick) => screens.show(oneOf(PAGES, pick)),
  unplug: ({ microphone }) => microphone.unplug(),
  fail: (rig, pick) => Object.assign(rig[oneOf(PORTS, pick)], { failNext: new Error('dropped') }),
};

function expectLawful(events: readonly CompanionEvent[]): void {
  let [state, turn]: [State, number | null] = ['idle', null];
  for (const event of events) {
    if (event.type === 'turn_started') {
      expect(turn, 'a turn began inside another').toBeNull();
      turn = event.turnId;
    }
    if (event.turnId !== null) expect(event.turnId, `${event.type} outlived its turn`).toBe(turn);
    if (event.type === 'turn_ended') turn = null;
    if (event.type === 'session_ended') expect([state, turn]).toEqual(['idle', null]);
    if (event.type !== 'state') continue;
    expect([event.previousState, canMove(state, event.state)]).toEqual([state, true]);
    state = event.state;
  }
}

it('stays lawful through any order of presses, turns, cancels, modes, expiry and failures', async () => {
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(ACTIONS)),
    fc.nat(27),
    fc.constantFrom(undefined, 0, 0, 300, 2000, 31_000),
  );
  const property = fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), async (script) => {
    const rig = testRig({
      page: PAGES[0],
      heard: 'Where?',
      paced: true,
      pointerStayMs: 1000,
      modes: modeList(MODES),
      confirm: async () => true,
      delegate: async () => 'Did it.',
    });
    const { companion, screens, microphone, clock } = rig;
    const unexpected: unknown[] = [];
    const { capture } = screens;
    screens.capture = (request) => {
      if (!companion.status().active) unexpected.push('a capture outside a session');
      return capture(request);
    };
    companion.start({ consent: true, ttlSecs: 60 });
    for (const [action, pick, waitMs] of script) {
      (async () => ACTIONS[action]?.(rig, pick))().catch(
        (thrown) => thrown instanceof CompanionError || unexpected.push(thrown),
      );
      if (waitMs !== undefined) await clock.advance(waitMs);
      if (!companion.status().active) expect(microphone.isOpen).toBe(false);
    }

    companion.setHandsFree(false);
    companion.deactivate();
    await clock.advance(0);
    companion.cancel();
    await clock.advance(5000);
    expect([companion.status().state, microphone.isOpen, rig.speaker.isPlaying]).toEqual([
      'idle',
      false,
      false,
    ]);
    await companion.close();
    await clock.advance(1000);
    expect([clock.pending, unexpected]).toEqual([0, []]);
    expectLawful(rig.events);
    expect(rig.eventsOf('error').filter(({ code }) => code === 'turn_failed')).toEqual([]);
    for (const request of rig.model.requests) {
      expect(wordsOf(request)).not.toContain(SECRET);
      for (const { elements, masks } of request.view.frames)
        expect(masks.length > 0).toBe(elements.some(({ secret }) => secret));
    }
  });
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? 100),
  });
});
