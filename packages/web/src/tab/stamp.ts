import type { Box } from '@screen-companion/pointing';

/** Too many to match by chance. */
const BITS = 24;
/** A cell's side in CSS pixels. A frame that is off by half of this fails the check. */
const CELL = 6;

/** A random strip of black and white in two corners of the page. */
export interface Stamp {
  boxes: Box[];
  /** Whether a frame of the viewport shows it, and so is of this tab, in its present shape, and no older than the stamp. */
  isIn(frame: OffscreenCanvasRenderingContext2D): boolean;
  remove(): void;
}

/** Puts a new stamp in the top layer. */
export function putStamp(layer: Element): Stamp {
  const bits = [...crypto.getRandomValues(new Uint8Array(BITS))].map((byte) => byte % 2 === 1);
  const strips = ['0 auto auto 0', 'auto 0 0 auto'].map((inset) => {
    const strip = Object.assign(document.createElement('canvas'), { width: BITS, height: 1 });
    strip.style.cssText = `inset:${inset};width:${BITS * CELL}px;height:${CELL}px;image-rendering:pixelated`;
    const pen = strip.getContext('2d') as CanvasRenderingContext2D;
    for (const [at, isWhite] of bits.entries()) {
      pen.fillStyle = isWhite ? '#fff' : '#000';
      pen.fillRect(at, 0, 1, 1);
    }
    return layer.appendChild(strip);
  });
  const boxes = strips.map((strip) => strip.getBoundingClientRect());
  return {
    boxes,
    isIn(frame) {
      const [across, down] = [frame.canvas.width / innerWidth, frame.canvas.height / innerHeight];
      return boxes.every(({ x, y }) =>
        bits.every((isWhite, at) => {
          const { data } = frame.getImageData((x + (at + 0.5) * CELL) * across, (y + CELL / 2) * down, 1, 1);
          return (data[1] ?? 0) > 127 === isWhite;
        }),
      );
    },
    remove() {
      for (const strip of strips) strip.remove();
    },
  };
}
