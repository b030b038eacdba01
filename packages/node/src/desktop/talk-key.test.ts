import type { Settings } from '@screen-companion/config';
import { settled, silenceFor, speechFor, testRig } from '@screen-companion/core/testing';
import type { HotkeyEvent } from '@screen-companion/system';
import { describe, expect, it, vi } from 'vitest';
import { createTalkKey } from './talk-key.ts';

function setUp(mode: Settings['activationMode'], { session = true, consented = true } = {}) {
  const rig = testRig({ heard: 'Where is Save?', replies: ['At the top, on the left.'], paced: true });
  const [notice, askForConsent] = [vi.fn(), vi.fn()];
  const { companion, clock } = rig;
  const key = createTalkKey({
    companion,
    activationMode: () => mode,
    isConsented: () => consented,
    notice,
    askForConsent,
    nowMs: clock.now,
  });
  if (session) companion.start({ consent: true, ttlSecs: 600 });

  async function press(...events: HotkeyEvent[]) {
    for (const event of events) {
      key.press(event);
      await settled();
    }
  }
  async function say(samples = speechFor(500)) {
    rig.microphone.feed(samples);
    await settled();
  }
  const answering = () => vi.waitUntil(() => rig.speaker.isPlaying, 30_000);
  return { ...rig, key, notice, askForConsent, press, say, answering };
}

describe('holding the key', () => {
  it('listens only while it is held, and asks at its release', async () => {
    const { press, say, answering, microphone, model } = setUp('push');
    await press('down');
    await say();
    await say(silenceFor(3000));
    expect(microphone.isOpen).toBe(true);
    await press('up');
    expect(microphone.isOpen).toBe(false);
    await answering();
    expect(model.requests).toHaveLength(1);
  });

  it('silences a reply, and sends nothing more if it began another shortcut', async () => {
    const { press, say, answering, speaker, model, companion } = setUp('push');
    await press('down');
    await say();
    await press('up');
    await answering();
    await press('down');
    expect(speaker.isPlaying).toBe(false);
    await press('other_key');
    expect(companion.status().state).toBe('idle');
    expect(model.requests).toHaveLength(1);
  });
});

describe.each(['push', 'tap', 'hands_free'] as const)('in %s mode', (mode) => {
  it.each(['other_key', 'escape'] as const)(
    '%s drops the question and closes the microphone',
    async (event) => {
      const { press, say, microphone, model, transcriber } = setUp(mode);
      await press('down');
      await say();
      await press(event);
      expect([microphone.isOpen, model.requests, transcriber.heard]).toEqual([false, [], []]);
    },
  );
});

describe('with no key to hold', () => {
  it('a tap listens through pauses until the next', async () => {
    const { press, say, answering, microphone } = setUp('tap');
    await press('down', 'up');
    await say();
    await say(silenceFor(3000));
    expect(microphone.isOpen).toBe(true);
    await press('down', 'up');
    await answering();
  });

  it('a hands-free press listens until the user stops', async () => {
    const { press, say, answering, microphone } = setUp('hands_free');
    await press('down', 'up');
    await say();
    await say(silenceFor(1500));
    await answering();
    expect(microphone.isOpen).toBe(false);
  });

  it('toggle works as a tap, and starts afresh after a cancel', async () => {
    const { key, press, microphone } = setUp('push');
    const open: boolean[] = [];
    for (const act of [key.toggle, () => press('escape'), key.toggle, key.toggle]) {
      await act();
      await settled();
      open.push(microphone.isOpen);
    }
    expect(open).toEqual([true, false, true, false]);
  });
});

describe('Esc', () => {
  it('is not noticed when nothing is going on', async () => {
    const { press, companion } = setUp('push');
    const cancel = vi.spyOn(companion, 'cancel');
    await press('escape');
    expect(cancel).not.toHaveBeenCalled();
  });

  it('stops a reply', async () => {
    const { press, answering, companion, speaker } = setUp('push');
    void companion.ask('Where is Save?');
    await answering();
    await press('escape');
    expect(speaker.isPlaying).toBe(false);
  });
});

describe('with no session', () => {
  it('after the time limit, one press offers a new one and the next starts it', async () => {
    const { press, clock, notice, companion, microphone } = setUp('push');
    await clock.advance(600_000);
    await press('down');
    expect(microphone.isOpen).toBe(false);
    await press('up');
    expect([notice.mock.calls.length, companion.status().active]).toEqual([1, false]);
    await press('down');
    expect([companion.status().active, microphone.isOpen]).toEqual([true, true]);
  });

  it('another shortcut neither gets an offer nor takes one up', async () => {
    const { press, notice, companion } = setUp('push', { session: false });
    await press('down', 'other_key', 'down', 'other_key');
    expect(notice).not.toHaveBeenCalled();
    await press('down', 'up', 'down', 'other_key');
    expect(companion.status().active).toBe(false);
  });

  it('an old offer is made again', async () => {
    const { press, clock, notice, companion } = setUp('push', { session: false });
    await press('down', 'up');
    await clock.advance(3_600_000);
    await press('down', 'up');
    expect([notice.mock.calls.length, companion.status().active]).toEqual([2, false]);
  });

  it('no number of presses stands in for consent', async () => {
    const { press, askForConsent, events } = setUp('push', { session: false, consented: false });
    await press('down', 'up', 'down', 'up');
    expect([askForConsent.mock.calls.length, events]).toEqual([2, []]);
  });
});
