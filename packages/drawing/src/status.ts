import type { Box, Screen } from '@screen-companion/pointing';
import { CARD_MARGIN, paintPlate, setFont } from './card.ts';
import type { Activity } from './cues.ts';
import type { Moment } from './moment.ts';
import { findPlace } from './placement.ts';
import { fill, type Pen, type Sprite, stroke, traceBox } from './sprite.ts';

const LABELS = {
  listening: 'Listening',
  thinking: 'Thinking',
  reading: 'Still reading',
  speaking: 'Speaking',
};
const FONT_SIZE = 13;
const HEIGHT = 30;
const ICON_COLOR = '#B3ABFF';
/** An open microphone has a colour of its own. */
const LISTENING_COLOR = '#4ADE9B';
/** The mark can stay for hours, so its words soon give way to the eye alone. */
const WATCHING_LABEL_MS = 5000;

/** Where a mark may go, and the pen that measures its label. */
export interface Room {
  pen: Pen;
  screen: Screen;
  taken: Box[];
}

/** The mark at the bottom of the screen: bars for the microphone's level or for speech, dots for a wait. */
export function activitySprite(
  room: Room,
  moment: Moment,
  activity: Activity,
  level = 0,
): Sprite | undefined {
  const listening = activity === 'listening';
  const waiting = !listening && activity !== 'speaking';
  const seconds = listening ? 0 : moment.loop();
  const swell = (index: number) => (1 + Math.sin(seconds * 7 - index * 1.1)) / 2;
  // The root lifts quiet speech to where it can be seen.
  const loudness = Math.sqrt(Math.min(Math.max(level || 0, 0), 1));
  const heights = waiting
    ? [0, 1, 2].map((index) => 3.5 + 2.5 * swell(index))
    : [0.5, 1, 0.75, 0.4].map(
        (peak, index) => 3 + Math.round(13 * peak * (listening ? loudness : swell(index))),
      );
  return markSprite(room, 'status', LABELS[activity], `${heights}`, 0.5, (pen) => {
    for (const [index, height] of heights.entries()) {
      const width = waiting ? height : 3;
      const x = waiting ? 7 * (index - 1) : 5 * index - 7.5;
      traceBox(pen, { x: x - width / 2, y: -height / 2, width, height }, width / 2);
      fill(pen, listening ? LISTENING_COLOR : ICON_COLOR);
    }
  });
}

/** The eye in the bottom right corner. */
export function watchingSprite(room: Room, moment: Moment, sinceMs: number): Sprite | undefined {
  const quietMs = sinceMs + WATCHING_LABEL_MS;
  const label = moment.progress(quietMs, quietMs) ? '' : 'Watching your screen';
  return markSprite(room, 'watching', label, '', 0.995, (pen) => {
    pen.beginPath();
    pen.lineTo(-8, 0);
    pen.quadraticCurveTo(0, -11, 8, 0);
    pen.quadraticCurveTo(0, 11, -8, 0);
    pen.closePath();
    stroke(pen, ICON_COLOR, 1.5);
    traceBox(pen, { x: -2.5, y: -2.5, width: 5, height: 5 }, 2.5);
    fill(pen, '#fff');
  });
}

function markSprite(
  { pen: ruler, screen, taken }: Room,
  id: string,
  label: string,
  look: string,
  across: number,
  paintIcon: (pen: Pen) => void,
): Sprite | undefined {
  setFont(ruler, FONT_SIZE);
  const width = label ? Math.ceil(ruler.measureText(label).width) + 52 : HEIGHT;
  const box = findPlace({ width: width + 2 * CARD_MARGIN, height: HEIGHT + 2 * CARD_MARGIN }, screen, taken, {
    across,
  });
  return (
    box && {
      id,
      box,
      screen,
      look: label + look,
      opacity: 1,
      paint(pen) {
        paintPlate(pen, box, HEIGHT / 2);
        pen.translate(box.x + CARD_MARGIN + (label ? 21 : HEIGHT / 2), box.y + box.height / 2);
        paintIcon(pen);
        setFont(pen, FONT_SIZE);
        pen.direction = 'ltr';
        pen.fillText(label, 17, 4.5);
      },
    }
  );
}
