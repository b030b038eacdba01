import type { View } from '@screen-companion/core';
import type { Desktop } from '@screen-companion/node';
import type { Target } from '@screen-companion/pointing';
import type { SafeFrame } from '@screen-companion/vision';
import type { SeenFrame, SeenView } from '../protocol.ts';

/** Sharp enough to read when the picture is enlarged. */
const MAX_SIDE_PIXELS = 1920;

/** The latest masked screen. It is held in memory, and only while its session runs. */
export interface Seen {
  readonly version: number;
  read(): Promise<SeenView | null>;
}

async function frameOf(frame: SafeFrame, targets: Target[]): Promise<SeenFrame> {
  const image = await frame.image({ maxSide: MAX_SIDE_PIXELS });
  return {
    screen: frame.screen,
    imageUrl: image ? `data:${image.mediaType};base64,${Buffer.from(image.bytes).toString('base64')}` : null,
    masks: frame.masks,
    targets: targets.filter(({ screenIndex }) => screenIndex === frame.screen.index),
    lines: frame.elements.map(({ text }) => text).filter(Boolean),
  };
}

/** Follows what the engine is given. A step gives it nothing, so there the screen is looked at for the panel. */
export function followSeen(desktop: Desktop, panel: { readonly isOpen: boolean; refresh(): void }): Seen {
  const { companion } = desktop;
  let latest: { view: View; sent: boolean } | undefined;
  let targets: Target[] = [];
  let version = 0;
  let looksAfterLine = false;

  function show(next: typeof latest): void {
    latest = next;
    version++;
    panel.refresh();
  }

  async function lookForStep(): Promise<void> {
    // In this case a model is sent each change, and that is what the user has to see.
    const isSending = desktop.engineName !== 'on-device' && companion.status().mode?.visionMode === 'push';
    if (isSending || !panel.isOpen) return;
    const view = await companion.look().catch(() => undefined);
    if (view && companion.status().active) show({ view, sent: false });
  }

  companion.on((event) => {
    if (event.type === 'seen' || event.type === 'step' || event.type === 'session_ended') {
      [targets, looksAfterLine] = [[], event.type === 'step'];
    }
    if (event.type === 'seen' && companion.lastView) show({ view: companion.lastView, sent: true });
    if (event.type === 'session_ended') show(undefined);
    if (event.type === 'point') {
      targets[event.index] = event.target;
      show(latest);
    }
    if (event.type === 'step' && event.status === 'started') void lookForStep();
    // As a step starts, the picture still has old pixels where the last pointer was.
    if (event.type === 'turn_ended' && !event.result.cancelled && looksAfterLine) {
      looksAfterLine = false;
      void lookForStep();
    }
  });

  return {
    get version() {
      return latest ? version : 0;
    },
    async read() {
      if (!latest) return null;
      const { view, sent } = latest;
      return {
        ...view,
        sent,

        frames: await Promise.all(view.frames.map((frame) => frameOf(frame, targets))),
      };
    },
  };
}
