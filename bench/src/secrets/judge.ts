import type { Bitmap, Box } from '@screen-companion/pointing';

/** How far a pixel's colour must be from the background to be ink. The faintest theme's ink is several times as far. */
const INK_DISTANCE = 40;

/**
 * The share of what was drawn in a box that can still be seen, by pixels alone. Both the ink and the paper
 * around it must have survived, since a mask may have the colour of either.
 */
export function shareVisible(before: Bitmap, after: Bitmap, box: Box<'image'>): number {
  const pixels: { brightness: number; isKept: boolean }[] = [];
  const brightnessAt = ({ data }: Bitmap, at: number) =>
    (data[at] ?? 0) + (data[at + 1] ?? 0) + (data[at + 2] ?? 0);
  for (
    let y = Math.max(0, Math.round(box.y));
    y < Math.min(before.height, Math.round(box.y + box.height));
    y++
  ) {
    for (
      let x = Math.max(0, Math.round(box.x));
      x < Math.min(before.width, Math.round(box.x + box.width));
      x++
    ) {
      const at = 4 * (y * before.width + x);
      pixels.push({
        brightness: brightnessAt(before, at),
        isKept: brightnessAt(before, at) === brightnessAt(after, at),
      });
    }
  }
  const counts = new Map<number, number>();
  for (const { brightness } of pixels) counts.set(brightness, (counts.get(brightness) ?? 0) + 1);
  const [paper = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const keptOf = (part: typeof pixels) =>
    part.length > 0 ? part.filter(({ isKept }) => isKept).length / part.length : 1;
  const ink = pixels.filter(({ brightness }) => Math.abs(brightness - paper) > INK_DISTANCE);
  return Math.min(keptOf(ink), keptOf(pixels.filter(({ brightness }) => brightness === paper)));
}
