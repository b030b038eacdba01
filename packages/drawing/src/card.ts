import { type Box, grow, type Size } from '@screen-companion/pointing';
import { FONT_FAMILY, fill, type Pen, type Sprite, shade, stroke, traceBox } from './sprite.ts';
import { isRightToLeft, startOf, wrap } from './text.ts';

/** How far a card's shadow reaches. A card's sprite is this much larger on each side. */
export const CARD_MARGIN = 8;

/** The edge of a card that reports a problem. */
export const WARNING_COLOR = '#FFB84D';

const FONT_SIZE = 15;
const LINE_HEIGHT = 22;
const PADDING_ACROSS = 15;
const PADDING_DOWN = 10;
/** About 48 letters, which the eye takes in without leaving the pointer. */
const MAX_LINE_WIDTH = 350;

/** Text that is wrapped for one screen. Its size is that of its sprite, with all lines showing. */
export interface Card extends Size {
  lines: string[];
}

/** Readies the pen to measure or write white text. */
export function setFont(pen: Pen, size = FONT_SIZE): void {
  pen.font = `500 ${size}px "${FONT_FAMILY}",system-ui,sans-serif`;
  pen.fillStyle = '#fff';
}

/** The dark plate under text, with a light edge that sets it off from a dark screen. It fills a sprite's `box`. */
export function paintPlate(pen: Pen, box: Box, radius: number, edge = '#fff'): void {
  const plate = grow(box, -CARD_MARGIN);
  traceBox(pen, { ...plate, y: plate.y + 2 }, radius);
  shade(pen, CARD_MARGIN - 2);
  traceBox(pen, plate, radius);
  stroke(pen, edge, 2);
  fill(pen, '#1B1838');
}

/** Wraps text to a comfortable width, or to the screen's if that is less. */
export function layOutCard(pen: Pen, text: string, screen: Size): Card {
  setFont(pen);
  const frame = 2 * (PADDING_ACROSS + CARD_MARGIN);
  const widthOf = (line: string) => pen.measureText(line.trimEnd()).width;
  const lines = wrap(text, (line) => widthOf(line) <= Math.min(MAX_LINE_WIDTH, screen.width - frame));
  return { lines, width: Math.ceil(Math.max(...lines.map(widthOf))) + frame, height: heightOf(lines.length) };
}

/** The card's first lines, with an ellipsis if there were more. */
export function firstLines(card: Card, count: number): Card {
  if (card.lines.length <= count) return card;
  const lines = card.lines.slice(0, count);
  const last = lines.pop() ?? '';
  return {
    ...card,
    lines: [...lines, `${startOf(last, last.length - 3).trimEnd()}…`],
    height: heightOf(count),
  };
}

/** The last lines of the card as it is when only `length` of its text has been typed. */
export function typedLines(card: Card, length: number, count: number): Card {
  let left = length;
  const lines = card.lines
    .flatMap((line) => {
      const typed = left > 0 ? startOf(line, left) : [];
      left -= line.length;
      return typed;
    })
    .slice(-count);
  return { ...card, lines, height: heightOf(lines.length) };
}

/** Shows `lines` in `box`, in the writing direction of `text`, which they are a part of. */
export function cardSprite(
  sprite: Pick<Sprite, 'id' | 'box' | 'screen' | 'opacity'>,
  text: string,
  lines: string[],
  edge?: string,
): Sprite {
  const { box } = sprite;
  return {
    ...sprite,
    look: `${[edge, lines]}`,
    paint(pen) {
      paintPlate(pen, box, 14, edge);
      setFont(pen);
      const inside = grow(box, -CARD_MARGIN - PADDING_ACROSS, -CARD_MARGIN - PADDING_DOWN);
      const fromRight = isRightToLeft(text);
      pen.direction = fromRight ? 'rtl' : 'ltr';
      for (const [row, line] of lines.entries()) {
        pen.fillText(
          line.trimEnd(),
          inside.x + (fromRight ? inside.width : 0),
          inside.y + row * LINE_HEIGHT + 16,
        );
      }
    },
  };
}

function heightOf(lineCount: number): number {
  return lineCount * LINE_HEIGHT + 2 * (PADDING_DOWN + CARD_MARGIN);
}
