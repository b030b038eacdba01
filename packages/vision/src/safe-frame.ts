import type { Box, Scene } from '@screen-companion/pointing';
import type { SafeText } from '@screen-companion/privacy';
import type { EncodedImage } from './ports.ts';

declare const masked: unique symbol;

/** A solid box over part of a frame. */
export interface Mask {
  box: Box;
  reason: 'secret' | 'blocked' | 'unread' | 'companion';
}

/** How to encode a {@link SafeFrame}. */
export interface ImageOptions {
  /** Only this part of the screen. */
  crop?: Box;
  /** The longer side is reduced to this many pixels. Default: full size. */
  maxSide?: number;
  /** Default: JPEG. */
  mediaType?: EncodedImage['mediaType'];
  /** Draws a small ring where the mouse was. */
  markMouse?: boolean;
}

/** A screen whose pixels and text have had their secrets covered. Only this package can make one. */
export interface SafeFrame extends Scene {
  readonly [masked]: true;
  masks: readonly Mask[];
  /** The focused window, unless it is blocked. */
  window?: { id: string; app: SafeText; title: SafeText };
  /** The masked picture; `undefined` when there are no pixels, or none in `crop`. Repeated calls share the work. */
  image(options?: ImageOptions): Promise<EncodedImage | undefined>;
}
