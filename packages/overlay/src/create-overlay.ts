import type { CompanionEvent } from '@screen-companion/core';
import { createStage, type StageEvent, type StageOptions } from '@screen-companion/drawing';
import { asCompanionError, type CompanionError, codeOf } from '@screen-companion/errors';
import type { Box, Screen } from '@screen-companion/pointing';
import { hostProcess } from '@screen-companion/subprocess';
import { createClaims } from './claims.ts';
import { nowMs } from './clock.ts';
import type { OverlayChild, OverlayParent } from './overlay.entry.ts';
import { mayHaveChanged } from './screen-changes.ts';
import { serially } from './serially.ts';

/** A process that dies more often than this in a minute would only flicker and use the processor. */
const MAX_RESTARTS = 5;
const REST_MS = 60_000;
/** Several times what starting takes on a busy machine. */
const TIMEOUT_MS = 20_000;

/** Where and how to show things. */
export interface OverlayOptions extends StageOptions {
  /** Asked again now and then while the overlay is in use, because monitors come and go. */
  screens(): Promise<Screen[]>;
  /** Hears, once for each outage, that nothing can be shown. The overlay tries again at an event a minute later. */
  onProblem(error: CompanionError): void;
}

/** The pointer, caption and status mark on the real screens. */
export interface Overlay {
  /** Starts the overlay's process, so that the first mark is shown at once. Rejects with the fix if it cannot work here. */
  prepare(): Promise<void>;
  /** Takes every event of a companion. It never throws or waits. */
  show(event: CompanionEvent): void;
  /** Shows a short message that belongs to no turn. */
  notice(text: string): void;
  /** Every area where our pixels may be now, or were a moment ago. Ask straight after a capture. */
  overlaid(): Box[];
  close(): Promise<void>;
}

/** Starts nothing until it is prepared or has something to show. What is shown outlives a crash of its process. */
export function createOverlay({
  screens: listScreens,
  onProblem,
  reducedMotion,
  captions,
}: OverlayOptions): Overlay {
  const stage = createStage();
  const claims = createClaims();
  const child = hostProcess<OverlayChild, OverlayParent>({
    entry: new URL('../dist/overlay.js', import.meta.url),
    name: 'The overlay',
    env: {
      // Listing every installed font costs 40 MB. The fonts for other scripts are found without that.
      DISABLE_SYSTEM_FONTS_LOAD: '1',
      // Pictures are freed only by a collection, which a small heap brings on sooner.
      NODE_OPTIONS: '--max-semi-space-size=1',
    },
    timeoutMs: TIMEOUT_MS,
    local: { claim: (areas) => claims.set(areas, nowMs()) },
    onExit: restart,
  });
  let screens: Screen[] | undefined;
  let listedMs = nowMs();
  let crashesMs: number[] = [];
  let restsUntilMs = 0;
  let reported = false;
  let closed = false;

  const send = serially(async () => {
    screens ??= await listScreens();
    if (closed || nowMs() < restsUntilMs) return;
    await child.call.present(stage.cues, screens, { reducedMotion, captions });
    reported = false;
  });

  const refreshScreens = serially(async () => {
    const before = JSON.stringify(screens);
    screens = await listScreens();
    if (JSON.stringify(screens) !== before) await send();
  });

  function restart(error: CompanionError) {
    claims.set([], nowMs());
    crashesMs = [...crashesMs.filter((atMs) => atMs > nowMs() - REST_MS), nowMs()];
    if (crashesMs.length > MAX_RESTARTS) giveUp(error);
    else send().catch(onFailure);
  }

  function onFailure(error: unknown) {
    // The end of the process is `restart`'s to deal with.
    if (!codeOf(error)?.startsWith('process_')) giveUp(error);
  }

  function giveUp(error: unknown) {
    const isNews = !reported && !closed;
    void rest();
    if (isNews) onProblem(explained(error));
  }

  async function rest() {
    reported = true;
    restsUntilMs = nowMs() + REST_MS;
    await child.close();
    claims.set([], nowMs());
  }

  function show(event: CompanionEvent | StageEvent) {
    if (closed || !stage.show(event, nowMs())) return;
    send().catch(onFailure);
    if (screens && mayHaveChanged(screens, event, nowMs() - listedMs)) {
      listedMs = nowMs();
      refreshScreens().catch(onFailure);
    }
  }

  return {
    async prepare() {
      restsUntilMs = 0;
      try {
        await send();
      } catch (error) {
        await rest();
        throw explained(error);
      }
    },
    show,
    notice: (message) => show({ type: 'notice', message }),
    overlaid: () => claims.at(nowMs()),
    close() {
      closed = true;
      return rest();
    },
  };
}

function explained(error: unknown): CompanionError {
  return asCompanionError(error, 'overlay_failed', 'The pointer cannot be shown');
}
