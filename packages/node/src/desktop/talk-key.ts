import type { Settings } from '@screen-companion/config';
import type { Companion } from '@screen-companion/core';
import type { HotkeyEvent } from '@screen-companion/system';

/** A press long after the offer is no answer to it. */
const OFFER_MS = 60_000;
const OFFER = 'There is no session, so I am not listening. Press the key again to start one.';

/** What the key acts on. */
export interface TalkKeyParts {
  companion: Pick<Companion, 'status' | 'start' | 'stop' | 'listen' | 'release' | 'cancel'>;
  activationMode(): Settings['activationMode'];
  isConsented(): boolean;
  askForConsent(): void;
  notice(message: string): void;
  nowMs?(): number;
}

/** Turns presses into questions. */
export interface TalkKey {
  press(event: HotkeyEvent): void;
  /** Starts or ends listening, in any activation mode. */
  toggle(): void;
}

/** What the press that is under way does when it ends: cleanly, or as part of another shortcut. */
interface Press {
  finish?(): void;
  abandon?(): void;
}

/** Listening starts at key down, so that no word is lost. All else waits for a clean release. */
export function createTalkKey(parts: TalkKeyParts): TalkKey {
  const { companion, nowMs = Date.now } = parts;
  let held: Press | undefined;
  let question: Promise<unknown> | undefined;
  let offeredAtMs = Number.NEGATIVE_INFINITY;

  function release(): void {
    question = undefined;
    companion.release();
  }

  function listen(mode: Settings['activationMode']): Press {
    // A failed turn has already told the user, as an event.
    const asked = companion.listen({ untilSilence: mode === 'hands_free' }).catch(() => {});
    question = asked;
    void asked.then(() => {
      if (question === asked) question = undefined;
    });
    return { finish: mode === 'push' ? release : undefined, abandon: companion.cancel };
  }

  function offer(): void {
    offeredAtMs = nowMs();
    parts.notice(OFFER);
  }

  function begin(mode: Settings['activationMode']): Press {
    const { active, state } = companion.status();
    if (active && mode !== 'push' && question && state === 'listening') {
      return { finish: release, abandon: companion.cancel };
    }
    if (active) return listen(mode);
    if (!parts.isConsented()) return { finish: parts.askForConsent };
    if (nowMs() - offeredAtMs > OFFER_MS) return { finish: offer };
    offeredAtMs = Number.NEGATIVE_INFINITY;
    companion.start({ consent: true });
    return { ...listen(mode), abandon: () => companion.stop() };
  }

  return {
    press(event) {
      const ended = held;
      held = event === 'down' ? begin(parts.activationMode()) : undefined;
      if (event === 'up') ended?.finish?.();
      if (event === 'other_key' || event === 'escape') ended?.abandon?.();
      // Esc belongs to the app in front, unless there is something of ours to stop.
      if (event === 'escape' && companion.status().state !== 'idle') companion.cancel();
    },
    toggle: () => begin('tap').finish?.(),
  };
}
