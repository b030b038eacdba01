import type { Box } from '@screen-companion/pointing';
import { type Card, cardSprite, firstLines, layOutCard, typedLines } from './card.ts';
import type { Words } from './cues.ts';
import type { Moment } from './moment.ts';
import { findPlace } from './placement.ts';
import type { Sprite } from './sprite.ts';
import type { Room } from './status.ts';

/** Speech is heard as well, so its caption keeps to the last few lines. */
const SPOKEN_LINES = 3;
const FADE_MS = 300;
/** About two letters of speech. */
const TYPING_STEP_MS = 50;

/** Lays out one card from frame to frame, wrapping its text only when that changes. Unspoken text gets `maxLines`. */
export function createCaption(id: string, maxLines: number) {
  let wrapped: { key: string; card: Card } | undefined;

  return (
    { pen, screen, taken }: Room,
    moment: Moment,
    { text, typing, untilMs }: Words,
    { beside, edge }: { beside?: Box; edge?: string },
  ): Sprite | undefined => {
    const opacity = untilMs ? 1 - moment.ease(untilMs - FADE_MS, untilMs) : 1;
    if (!text || !opacity) return undefined;
    const key = `${screen.width} ${text}`;
    if (wrapped?.key !== key) wrapped = { key, card: layOutCard(pen, text, screen) };
    const whole = wrapped.card;
    const typed = typing
      ? typing.from +
        (text.length - typing.from) * moment.progress(typing.startMs, typing.endMs, TYPING_STEP_MS)
      : 0;
    for (let count = typing ? SPOKEN_LINES : maxLines; count > 0; count--) {
      // It is placed at the size that it will grow to, so that it does not change sides while it is typed.
      const full = firstLines(whole, count);
      const place = findPlace(full, screen, taken, { beside });
      if (!place) continue;
      const { lines, height } = typing ? typedLines(whole, Math.max(Math.ceil(typed), 1), count) : full;
      const growsUp = !beside || place.y < beside.y;
      const box = { ...place, height, y: place.y + (growsUp ? place.height - height : 0) };
      return cardSprite({ id, box, screen, opacity }, text, lines, edge);
    }
    return undefined;
  };
}
