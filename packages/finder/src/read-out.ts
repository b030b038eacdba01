import {
  areaOf,
  type Box,
  centerOf,
  contains,
  distanceTo,
  grow,
  lineHeightOf,
  type ScreenElement,
} from '@screen-companion/pointing';
import { HIDDEN } from '@screen-companion/privacy';
import { isRightOf, isUnder } from './controls.ts';
import type { Candidate } from './fit.ts';
import { cheapest } from './narrow.ts';
import type { Sighted } from './pixel-analysis.ts';
import type { Term } from './vocabulary.ts';

/** Some text to read aloud, and where it starts. */
export interface Passage {
  text: string;
  element: ScreenElement;
}

/** More lines than this are no longer one message. */
const MAX_PARAGRAPH_LINES = 6;

/** The mouse is on whatever is within this many desktop units of its tip. */
const MOUSE_REACH = 12;

/** Signs of an error message, from the surest down. */
const ERROR_SIGNS = [
  /(?:error|exception|fatal|panic)\b[^:]{0,12}:\s*\S/i,
  /\b(?:failed|cannot|can.t|could ?n.?t|could not|unable|denied|invalid|incorrect|not found|went wrong|refused|timed out|expired|declined)\b|错误|失败/i,
  /error\b|exception\b/i,
  /\b(?:warning|required|must|missing|problem|too (?:short|long|large|many))\b/i,
];

const SHELL_PROMPT = /^[$#>] |\w@\S+[$#%]|^(?:PS )?[A-Z]:\\/;
const DIALOG_BUTTON = /^\W*(?:ok|cancel|close|yes|no)$/i;

const inView = ({ scene }: Sighted) => scene.elements.filter(({ text, scrolledOut }) => text && !scrolledOut);
const textOf = (elements: readonly ScreenElement[]) =>
  [...new Set(elements.map(({ text }) => text))].join(' ');

/** A line, with the lines that carry on from it. */
export function paragraphFrom(element: ScreenElement, sighted: Sighted): Passage {
  const lines = [element];
  for (const next of inView(sighted)) {
    const { box, text } = lines.at(-1) ?? element;
    const isHeading = lines.length === 1 && text.split(' ').length < 4;
    const follows = isUnder(box, next.box) && (isHeading || next.box.y - box.y < lineHeightOf(box) * 1.7);
    if (follows && next.role === 'text' && lines.length < MAX_PARAGRAPH_LINES) {
      if (SHELL_PROMPT.test(next.text)) break;
      lines.push(next);
    }
  }
  return { text: textOf(lines), element };
}

/** The likeliest error message on a screen. */
export function readError(sighted: Sighted): Passage | undefined {
  const lines = inView(sighted).filter(({ role }) => role !== 'button' && role !== 'tab');
  for (const sign of ERROR_SIGNS) {
    const element = lines.find(
      ({ text }) => sign.test(text) && !/\b(?:0|no) (?:error|problem|warning|failed)/i.test(text),
    );
    if (element) return paragraphFrom(element, sighted);
  }
  return undefined;
}

/** All the text of the dialog in front. */
export function readDialog(sighted: Sighted): Passage | undefined {
  const { scene, shapes } = sighted;
  const lines = inView(sighted);
  const middle = centerOf(scene.front ?? scene.screen);
  const central = lines.toSorted((a, b) => distanceTo(a.box, middle) - distanceTo(b.box, middle)).slice(0, 3);
  let dialog: Box | undefined = scene.elements.findLast(({ role }) => role === 'dialog')?.box;
  for (const { box } of central) dialog ??= shapes?.popupAround(scene, box, false);
  for (const { box } of lines.filter(({ text }) => DIALOG_BUTTON.test(text)).slice(-2)) {
    dialog ??= shapes?.popupAround(scene, shapes.controlAround(scene, box)?.box ?? box, true);
  }
  if (scene.front && areaOf(scene.front) < areaOf(scene.screen) / 3) dialog ??= scene.front;
  const inside = lines.filter(({ box }) => dialog && contains(dialog, centerOf(box)));
  const [element] = inside;
  // A stop after each short line makes a title or a button a phrase of its own.
  const phrases = inside.map((line) => ({
    ...line,
    text: /^(?:\S+ ){0,3}\S*[\p{L}\d]$/u.test(line.text) ? `${line.text}.` : line.text,
  }));
  return element && { text: textOf(phrases), element };
}

/** What a label stands for: a field's content, the rest of its line, or the text beside or under it. */
export function readValue(
  { label, box, role }: Candidate,
  sighted: Sighted,
  asked: readonly Term[],
): Passage | undefined {
  if (!label) return undefined;
  const { element } = label;
  if (element.role === 'field') return { text: element.secret ? HIDDEN : (element.value ?? ''), element };
  const rest = /[:=：]\s*(\S.*)/.exec(element.text.slice(label.terms[0]?.start))?.[1];
  if (rest || element.secret) return { text: rest ?? HIDDEN, element };
  if (label.terms.length > 5 || /\d/.test(element.text)) return { text: element.text, element };

  const others = inView(sighted).filter((other) => other !== element && other.role !== 'button');
  const distance = (other: ScreenElement) => {
    if (role === 'field' && !contains(box, centerOf(label.box)))
      return contains(box, centerOf(other.box)) ? 0 : Infinity;
    if (isRightOf(label.box, other.box)) return other.box.x - label.box.x;
    // A row's value can be far from its label, so the line below counts only when the row has none.
    return isUnder(label.box, other.box) ? (other.secret ? 300 : 1000) + other.box.y - label.box.y : Infinity;
  };
  const [value] = cheapest(others, distance);
  if (!value) return role === 'field' ? { text: '', element } : undefined;
  if (value.secret) return { text: HIDDEN, element: value };
  const isBelow = isUnder(label.box, value.box);
  // OCR joins a label to a value close beside it, and the line below is then another row.
  // A last word in lower case is more of the label, as in "Order number".
  const last = label.terms.at(-1);
  const runsOn =
    !/ \p{Ll}+$/u.test(element.text) &&
    !asked.some(({ key, meaning }) => key === last?.key || (meaning ?? -1) === last?.meaning);
  if (isBelow && runsOn && role !== 'field' && element.source === 'ocr' && label.terms.length > asked.length)
    return { text: element.text, element };
  return isBelow && value.text.length > 40
    ? paragraphFrom(value, sighted)
    : { text: value.value ?? value.text, element: value };
}

/** The smallest thing at the mouse. */
export function underMouse(sighted: Sighted): ScreenElement | undefined {
  const { mouse } = sighted.scene;
  const reached = inView(sighted).filter(({ box }) => mouse && contains(grow(box, MOUSE_REACH), mouse));
  return cheapest(reached, ({ box }) => areaOf(box) + (mouse ? distanceTo(box, mouse) * 1e4 : 0))[0];
}

/** The most prominent lines of a screen, in reading order. */
export function headlines(sighted: Sighted, count: number): string[] {
  const { front, screen } = sighted.scene;
  const lines = inView(sighted).filter(
    ({ text, box, secret }) => !secret && /\p{L}{3}/u.test(text) && contains(front ?? screen, centerOf(box)),
  );
  const prominence = ({ role, box }: ScreenElement) =>
    (role === 'heading' ? 100 : role === 'button' ? -100 : 0) + Math.min(box.height, 40);
  const chosen = new Set(lines.toSorted((a, b) => prominence(b) - prominence(a)).slice(0, count));
  return [...new Set(lines.filter((line) => chosen.has(line)).map(({ text }) => text))];
}
