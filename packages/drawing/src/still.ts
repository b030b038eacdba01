import type { Screen, Target } from '@screen-companion/pointing';
import { cardSprite, firstLines, layOutCard } from './card.ts';
import { highlightSprites, tipOf } from './highlight.ts';
import { findPlace, markedArea } from './placement.ts';
import { pointerSprite } from './pointer.ts';
import type { Pen, Sprite } from './sprite.ts';
import { harmless, withoutMarkdown } from './text.ts';

/** More would hide much of the picture that the caption is about. */
const MAX_LINES = 6;

/**
 * Every target at rest, and a caption beside the first, from back to front. The caption is shortened, or left
 * out, rather than hide a target. `pen` only measures text.
 */
export function stillSprites(pen: Pen, screen: Screen, targets: readonly Target[], caption = ''): Sprite[] {
  const marks = targets.map((target) => [
    ...highlightSprites(screen, target, 1),
    pointerSprite(screen, tipOf(target)),
  ]);
  const taken = marks.flatMap((sprites) => markedArea(sprites, screen));
  const text = harmless(withoutMarkdown(caption)).trim();
  const whole = layOutCard(pen, text, screen);
  for (let count = MAX_LINES; text && count > 0; count--) {
    const card = firstLines(whole, count);
    const box = findPlace(card, screen, taken, { beside: taken[0] });
    if (box)
      return [...marks.flat(), cardSprite({ id: 'caption', box, screen, opacity: 1 }, text, card.lines)];
  }
  return marks.flat();
}
