import type { Cues, StageOptions } from '@screen-companion/drawing';
import type { Box, Screen } from '@screen-companion/pointing';
import { serveParent } from '@screen-companion/subprocess';
import { openPresenter, type Present } from './presenter.ts';

/** What the child asks of its parent. */
export interface OverlayParent {
  claim(areas: Box[]): void;
}

/** What the parent asks of this child. */
export type OverlayChild = typeof functions;

let opening: Promise<Present> | undefined;

const functions = {
  async present(cues: Cues, screens: readonly Screen[], options: StageOptions): Promise<void> {
    opening ??= loadBackend().then(({ openBackend }) => openPresenter(openBackend, options, parent.claim));
    await (await opening)(cues, screens);
  },
};

const parent = serveParent<OverlayParent>(functions);

function loadBackend() {
  if (process.platform === 'win32') return import('./backends/windows.ts');
  return process.platform === 'darwin' ? import('./backends/macos.ts') : import('./backends/x11.ts');
}
