import type { Canvas } from '@napi-rs/canvas';
import { paintSprite, pixelsOf, type Sprite } from '@screen-companion/drawing';
import type { Screen } from '@screen-companion/pointing';
import type { Backend, NativeWindow, Picture } from './backends/backend.ts';
import type { Skia } from './canvas.ts';
import { toSystem } from './coordinates.ts';

interface Shown {
  window: NativeWindow;
  look?: string;
  place?: string;
}

/** Keeps one native window for each sprite, and repaints or moves only those that have changed. */
export function createSpriteWindows(backend: Backend, skia: Skia) {
  const canvas = skia.createCanvas(1, 1);
  let shown = new Map<string, Shown>();

  function raise() {
    for (const { window } of shown.values()) window.raise();
  }

  function update(entry: Shown, sprite: Sprite, screens: readonly Screen[]): Shown {
    const pixels = pixelsOf(sprite);
    const box = toSystem(pixels, sprite.screen, { screens, units: backend.units });
    const look = `${[pixels.width, pixels.height, sprite.opacity, sprite.look]}`;
    const place = JSON.stringify(box);
    if (look !== entry.look) entry.window.show(box, render(canvas, sprite));
    else if (place !== entry.place) entry.window.show(box);
    return { ...entry, look, place };
  }

  return {
    /** Puts them above all other windows, in their own order. */
    raise,
    show(sprites: readonly Sprite[], screens: readonly Screen[]): void {
      const before = shown;
      shown = new Map();
      for (const sprite of sprites) {
        const entry = before.get(sprite.id) ?? { window: backend.openWindow() };
        shown.set(sprite.id, update(entry, sprite, screens));
      }
      for (const [id, { window }] of before) if (!shown.has(id)) window.close();
      if (sprites.some(({ id }) => !before.has(id))) raise();
    },
  };
}

function render(canvas: Canvas, sprite: Sprite): Picture {
  const { width, height } = pixelsOf(sprite);
  // Setting the size also clears the canvas and its pen.
  canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const pen = canvas.getContext('2d');
  paintSprite(pen, sprite);
  const { data } = pen.getImageData(0, 0, width, height);
  for (let at = 0; at < data.length; at += 4) {
    const share = ((data[at + 3] ?? 0) * sprite.opacity) / 255;
    const red = data[at] ?? 0;
    data[at] = (data[at + 2] ?? 0) * share;
    data[at + 1] = (data[at + 1] ?? 0) * share;
    data[at + 2] = red * share;
    data[at + 3] = 255 * share;
  }
  return { width, height, data: Buffer.from(data.buffer, data.byteOffset, data.length) };
}
