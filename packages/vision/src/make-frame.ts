import { intersection } from '@screen-companion/pointing';
import type { Redactor } from '@screen-companion/privacy';
import type { Content } from './content.ts';
import type { Picture } from './picture.ts';
import type { Capture } from './ports.ts';
import type { ImageOptions, SafeFrame } from './safe-frame.ts';
import type { WindowLayout } from './windows.ts';

/** The one place where something is declared safe. The frame keeps no hold on the capture. */
export function makeFrame(
  { screen, mouse }: Capture,
  { front }: WindowLayout,
  redactor: Redactor,
  content: Content,
  picture?: Picture,
): SafeFrame {
  const frame: Partial<SafeFrame> = {
    ...content,
    screen,
    mouse,
    pixels: picture?.pixels,
    front: front && intersection(front.box, screen),
    window: front && { id: front.id, app: redactor.redact(front.app), title: redactor.redact(front.title) },
    image: async (options: ImageOptions = {}) => picture?.encode(options, mouse),
  };
  return frame as SafeFrame;
}
