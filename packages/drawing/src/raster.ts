import type { Box } from '@screen-companion/pointing';
import type { Pen, Sprite } from './sprite.ts';

/** A sprite's place in whole pixels of its screen. Sprites that touch get no gap and no overlap at any scale. */
export function pixelsOf({ box, screen }: Sprite): Box<'image'> {
  const across = (x: number) => Math.round((x - screen.x) * screen.scale);
  const down = (y: number) => Math.round((y - screen.y) * screen.scale);
  const x = across(box.x);
  const y = down(box.y);
  return {
    x,
    y,
    width: Math.max(across(box.x + box.width) - x, 1),
    height: Math.max(down(box.y + box.height) - y, 1),
  };
}

/** Paints a sprite on a fresh canvas that has the size of {@link pixelsOf}. */
export function paintSprite(pen: Pen, sprite: Sprite): void {
  const { x, y } = pixelsOf(sprite);
  const { screen } = sprite;
  pen.translate(-x, -y);
  pen.scale(screen.scale, screen.scale);
  pen.translate(-screen.x, -screen.y);
  sprite.paint(pen);
}
