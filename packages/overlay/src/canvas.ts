import { fileURLToPath } from 'node:url';
import { FONT_FAMILY } from '@screen-companion/drawing';
import { failure } from '@screen-companion/errors';

/** The canvas library. */
export type Skia = typeof import('@napi-rs/canvas');

/** Loads the canvas library with our font, which has Latin, Greek and Cyrillic. The system's fonts give the rest. */
export async function loadSkia(): Promise<Skia> {
  const skia = await import('@napi-rs/canvas');
  const font = fileURLToPath(new URL('../assets/overlay/Inter-Medium.ttf', import.meta.url));
  if (!skia.GlobalFonts.has(FONT_FAMILY) && !skia.GlobalFonts.registerFromPath(font, FONT_FAMILY)) {
    throw failure(
      'font_damaged',
      `The font ${font} is missing or damaged.`,
      'Install Screen Companion again.',
    );
  }
  return skia;
}
