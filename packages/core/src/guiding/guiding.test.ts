import { modeList, type Step } from '@screen-companion/config';
import { describe, expect, it, vi } from 'vitest';
import { cascadeEngine } from '../index.ts';
import {
  captureOf,
  type Page,
  type RigOptions,
  scriptedModel,
  speechFor,
  startedRig,
  testMode,
} from '../testing/index.ts';

const steps: Step[] = [
  { say: 'Open Bot.', pointAt: 'Bot', doneWhen: { visible: 'Reset Token' } },
  { say: 'Reset it.', pointAt: 'Reset Token', doneWhen: { title: 'confirm' } },
  { say: 'Read it.' },
];

/** Moves the clock in small steps, with room between them for reading, which takes real time. */
async function pass({ clock }: ReturnType<typeof startedRig>, durationMs: number): Promise<void> {
  for (let passedMs = 0; passedMs < durationMs; passedMs += 100) {
    for (let breath = 0; breath < 3; breath++) await new Promise((resume) => setTimeout(resume));
    await clock.advance(100);
  }
}

async function guiding(page: Page, walkthrough = steps, options: RigOptions = {}) {
  const rig = startedRig({ page, ...options });
  const finished = rig.companion.guide(walkthrough);
  await vi.waitFor(() => expect(rig.voice.said).not.toEqual([]));
  const show = (next: Page) => {
    rig.screens.show(next);
    return pass(rig, 1500);
  };
  return {
    ...rig,
    finished,
    show,
    progress: () => rig.eventsOf('step').map(({ index, status }) => `${index} ${status}`),
  };
}

describe('a walkthrough', () => {
  it('speaks and points at each step, notices it within 1.5 s, and needs no model', async () => {
    const rig = await guiding({ lines: ['General', 'Bot'] });
    await rig.show({ lines: ['General', 'Bot', 'Reset Token'] });
    await rig.show({ title: 'Please Confirm', lines: ['Sure?'] });
    await rig.companion.ask('done');
    expect(await rig.finished).toBe(true);
    expect(rig.progress()).toEqual(['0 started', '0 done', '1 started', '1 done', '2 started', '2 done']);
    expect(rig.eventsOf('point').map(({ target }) => target.label)).toEqual(['Bot', 'Reset Token']);
    expect(rig.voice.said.slice(0, 3)).toEqual(['Open Bot.', 'Reset it.', 'Read it.']);
    expect([rig.model.requests, rig.companion.status().watching]).toEqual([[], false]);
  });

  it('skips a step that is already done, but stays on it after "back"', async () => {
    const rig = await guiding({ lines: ['Bot', 'Reset Token'] });
    await rig.companion.ask('Go back.');
    await pass(rig, 2000);
    await rig.companion.ask('repeat');
    await pass(rig, 500);
    expect(rig.voice.said).toEqual(['Reset it.', 'Open Bot.', 'Open Bot.']);
  });

  it('passes over no step when the user says "done" about one that was just noticed', async () => {
    const rig = await guiding({ lines: ['Bot'] });
    rig.transcriber.words = 'Done.';
    void rig.companion.listen();
    rig.microphone.feed(speechFor(400));
    await rig.show({ lines: ['Bot', 'Reset Token'] });
    rig.companion.release();
    await pass(rig, 500);
    expect(rig.progress()).toEqual(['0 started', '0 done', '1 started']);
  });

  it('comes back to a step that a question cut off, even when nothing is watched', async () => {
    const rig = startedRig({ page: { lines: ['Bot'] } });
    const stop = rig.companion.on((event) => {
      if (event.type !== 'turn_started' || event.by !== 'companion') return;
      stop();
      queueMicrotask(() => void rig.companion.ask('Why?'));
    });
    await rig.companion.callTool('plan_steps', { steps: [{ say: 'Open Bot.' }] });
    await vi.waitFor(() => expect(rig.voice.said).toEqual(['Open Bot.']));
  });

  it('leaves no pointer up over a screen that it is not watching', async () => {
    const rig = await guiding({ lines: ['Bot'] }, steps, { pointerStayMs: 500 });
    await pass(rig, 1000);
    expect(rig.eventsOf('point_cleared')).toHaveLength(0);
    rig.companion.setWatching(false);
    expect(rig.eventsOf('point_cleared')).toHaveLength(1);
    rig.companion.step('repeat');
    await pass(rig, 1000);
    expect([rig.eventsOf('point').length, rig.eventsOf('point_cleared').length]).toEqual([2, 2]);
  });

  it('takes a plan whose unused fields are empty or null', async () => {
    const step = { say: 'Go.', point_at: '', done_when: { visible: 'Done', gone: '', title: null } };
    const { companion } = startedRig();
    await companion.callTool('plan_steps', { steps: [step, { say: 'Stop.', done_when: { gone: null } }] });
    expect(companion.status().walkthrough?.steps).toEqual([
      { say: 'Go.', doneWhen: { visible: 'Done' } },
      { say: 'Stop.' },
    ]);
  });

  it('follows a control that moves, withdraws when it is gone, and points again when it is back', async () => {
    const rig = await guiding({ lines: ['Bot'] });
    for (const lines of [['General', 'Bot'], ['General'], ['Bot']]) await rig.show({ lines });
    const moves = rig.events.flatMap((event) =>
      event.type === 'point' ? event.target.y : event.type === 'point_cleared' ? 'gone' : [],
    );
    expect(moves).toEqual([27, 67, 'gone', 27]);
  });

  it.each([
    [['Bot'], ['Open Bot.']],
    [['General'], ['Open Bot.', "I can't see Bot yet.", 'You may need to scroll down.']],
  ])('gives a page that is still painting a second look, which finds %j', async (lines, said) => {
    const rig = startedRig();
    void rig.companion.guide(steps);
    await pass(rig, 300);
    rig.screens.show({ lines });
    await pass(rig, 600);
    expect(rig.voice.said).toEqual(said);
  });

  it('says to scroll for a control that is out of view', async () => {
    const rig = startedRig();
    const node = {
      text: 'Bot',
      role: 'link',
      box: { x: 9, y: 900, width: 40, height: 20 },
      scrolledOut: 'below',
    } as const;
    rig.screens.captures = [{ ...captureOf({ lines: [] }), tree: async () => [node] }];
    void rig.companion.guide(steps);
    await vi.waitFor(() => expect(rig.voice.said).toEqual(['Open Bot.', 'Scroll down to find Bot.']));
    expect(rig.eventsOf('point')).toEqual([]);
  });
});

describe('a step that waits for text to be gone', () => {
  const wait: Step[] = [{ say: 'Wait.', doneWhen: { gone: 'Uploading' } }];
  const lines = ['Files', 'Holiday', 'Uploading', 'Recent', 'Shared', 'Trash'];

  it.each<[string, Page]>([
    ['it goes', { lines: lines.map((line) => line.replace('Uploading', 'Finished')) }],
    ['it goes and the page closes up', { lines: lines.filter((line) => line !== 'Uploading') }],
  ])('is done when %s', async (_, page) => {
    const rig = await guiding({ lines }, wait);
    await rig.show(page);
    expect(rig.progress()).toContain('0 done');
  });

  it.each<[string, Page]>([
    ['switches window', { app: 'Mail', lines: ['Inbox'] }],
    ['scrolls', { lines: [...lines.slice(3), 'Help'] }],
    ['meets a dialog', { windowId: 'dialog', lines: ['Overwrite?'] }],
  ])('is not done when the user %s', async (_, page) => {
    const rig = await guiding({ lines }, wait);
    await rig.show(page);
    expect(rig.progress()).toEqual(['0 started']);
    expect(rig.companion.status().walkthrough?.paused).toBe(Boolean(page.app ?? page.windowId));
  });

  const parent = { id: 'main', app: 'Editor', title: 'Notes', box: { x: 0, y: 0, width: 800, height: 600 } };
  const dialog = { id: 'dialog', app: 'Editor', title: 'Busy', box: { x: 0, y: 0, width: 400, height: 300 } };
  it.each([
    ['is done when its dialog closes', [parent], true],
    ['is not done when its dialog is only left', [parent, dialog], false],
    ['is not done on another workspace', [{ ...parent, id: 'other' }], false],
  ])('%s', async (_, windows, done) => {
    const rig = startedRig();
    const show = (page: Page, shown: typeof windows) => {
      const inOrder = shown.map((window, at) => ({ ...window, focused: at === 0 }));
      rig.screens.captures = [{ ...captureOf(page), windows: inOrder }];
      return pass(rig, 1500);
    };
    await show({ lines: ['Uploading'] }, [dialog, parent]);
    void rig.companion.guide(wait);
    await pass(rig, 500);
    await show({ lines: ['Notes'] }, windows);
    expect(rig.eventsOf('step').map(({ status }) => status)).toEqual(
      done ? ['started', 'done'] : ['started'],
    );
  });

  it('is not done if the text was never seen', async () => {
    const rig = await guiding({ lines: ['Files'] }, wait);
    await rig.show({ lines: ['Other'] });
    expect(rig.progress()).toEqual(['0 started']);
  });
});

describe('watching', () => {
  const push = { vision_mode: 'push', vision_cadence_ms: 500, tools_allow: ['take_note'] };
  const modes = modeList([
    testMode('guide', { ...push, proactive: true }),
    testMode('debug', push),
    testMode('quiet'),
  ]);

  async function watching(mode: string, options: RigOptions = {}) {
    const rig = startedRig({ modes, page: { lines: ['Start'] }, ...options });
    await rig.companion.activate(mode, { watch: true, quiet: true });
    await pass(rig, 1000);
    return rig;
  }

  it('puts a change to the model once in a proactive mode, and not too often', async () => {
    const rig = await watching('guide');
    rig.screens.show({ lines: ['Start', 'Error: the disk is full'] });
    await pass(rig, 3000);
    expect(rig.model.requests).toHaveLength(1);
    await pass(rig, 12_000);
    expect(rig.model.requests).toHaveLength(2);
    expect(rig.sent()).toContain('disk is full');
  });

  it('lets a turn that the user did not start only look and point', async () => {
    const rig = await watching('guide', {
      replies: [
        [
          { call: 'take_note', args: { content: 'x' } },
          { call: 'point_at', args: { label: 'Start' } },
        ],
      ],
    });
    expect(rig.eventsOf('tool').map(({ status }) => status)).toEqual(['refused', 'done']);
    expect(rig.store.notes).toEqual([]);
  });

  it('shows the engine each change, nothing in ten still minutes, and starts no turn in other modes', async () => {
    const size = { width: 208, height: 128 };
    const observe = vi.fn(async () => true);
    const rig = await watching('debug', {
      engine: { ...cascadeEngine({ model: scriptedModel() }), observe },
      page: { lines: ['Start'], size },
    });
    rig.screens.show({ lines: ['Start', 'Error: the disk is full'], size });
    await pass(rig, 2000);
    await rig.clock.advance(600_000);
    expect(observe).toHaveBeenCalledTimes(2);
    expect(rig.eventsOf('turn_started')).toEqual([]);
  });

  it('is not started by a pull mode or by the model', async () => {
    const rig = await watching('quiet');
    expect(rig.screens.captureCount).toBe(0);
    expect((await rig.companion.ask('Watch my screen')).responseText).toContain('whenever you ask');
    await rig.companion.callTool('activate_screen_companion', { mode: 'guide' });
    await rig.companion.callTool('plan_steps', { steps: [{ say: 'Go.' }] });
    expect(rig.companion.status().watching).toBe(false);
    await rig.companion.ask('Start watching');
    expect(rig.eventsOf('watching')).toMatchObject([{ on: true }]);
  });
});
