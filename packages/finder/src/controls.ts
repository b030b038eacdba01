import { type Box, centerOf, contains, distanceTo, type Point, type Scene } from '@screen-companion/pointing';
import type { Candidate } from './fit.ts';
import type { Sighted } from './pixel-analysis.ts';
import type { Request } from './request.ts';

/** Text this much taller than the screen's usual text is a heading. */
const HEADING_HEIGHTS = 1.4;

/** A maximised window's title lies within this many desktop units of the top. */
const TITLE_BAR_HEIGHT = 22;

/** A field lies no further right of its label than this many desktop units. */
const FIELD_REACH = 300;

/** Labels that stand beside a field far more often than they are clicked. */
const FIELD_LABEL =
  /name|mail|password|phone|address|city|code|number|date|title|url|subject|amount|[:：*]\s*$/i;

const ADDRESS = /^\W*(?:\w\W+)?(?:https?\W|www\.)/i;

/** The height of most lines on a screen. */
export function usualHeight({ elements }: Scene): number {
  const heights = elements.map(({ box }) => box.height).sort((a, b) => a - b);
  return heights[heights.length >> 1] ?? 0;
}

/** Whether a box starts on another's row, to its right. */
export function isRightOf(label: Box, box: Box): boolean {
  return Math.abs(centerOf(box).y - centerOf(label).y) < label.height * 0.6 && box.x > centerOf(label).x;
}

/** Whether a box starts just under another, at about its left edge. */
export function isUnder(label: Box, box: Box): boolean {
  const gap = box.y - label.y - label.height;
  return (
    gap > -label.height / 3 && gap < label.height * 2.2 && Math.abs(box.x - label.x) < label.height * 1.5
  );
}

function fieldFor({ scene, shapes }: Sighted, label: Box, expected: boolean): Box | undefined {
  const fields = expected ? scene.elements.filter(({ role }) => role === 'field') : [];
  const field =
    fields.find(({ box }) => isRightOf(label, box) && box.x - label.x - label.width < FIELD_REACH) ??
    fields.find(({ box }) => isUnder(label, box));
  return field?.box ?? shapes?.fieldFor(scene, label, expected);
}

/** Turns a match on some text into the control that the text sits in or labels. A label under `near` is left be. */
export function toControl(candidate: Candidate, request: Request, sighted: Sighted, near?: Point): Candidate {
  const { label, role } = candidate;
  if (!label || role !== 'text') return candidate;
  const frame =
    label.element.source === 'ocr' ? sighted.shapes?.controlAround(sighted.scene, label.box) : undefined;
  if (frame) return { ...candidate, ...frame };
  if (label.terms.length > 5 || (request.kind ?? 'field') !== 'field') return candidate;
  const expected = request.kind === 'field' || FIELD_LABEL.test(label.element.text);
  const box = fieldFor(sighted, label.box, expected);
  const meansLabel = near && !expected && box && distanceTo(label.box, near) < distanceTo(box, near);
  return box && !meansLabel ? { ...candidate, box, role: 'field' } : candidate;
}

/** What a candidate gains or loses for the kind of thing it is. */
export function standing(
  { role, box, label, whole }: Candidate,
  { kind }: Request,
  scene: Scene,
  lineHeight: number,
): number {
  const { screen } = scene;
  if (role === 'text' && label) {
    const { element } = label;
    const middle = { x: centerOf(screen).x, y: screen.y + TITLE_BAR_HEIGHT / 2 };
    const isTitle =
      element.source === 'ocr' &&
      contains(element.box, middle) &&
      element.box.y + element.box.height < screen.y + TITLE_BAR_HEIGHT * 1.5;
    if (!whole && (isTitle || ADDRESS.test(element.text))) return -1;
    if (isTitle || (!label.wrapped && element.source === 'ocr' && box.height > lineHeight * HEADING_HEIGHTS))
      return -0.18;
    return kind === 'field' || kind === 'button' ? -0.05 : 0;
  }
  if (role === kind) return kind === 'field' ? 0.35 : 0.15;
  if (role === 'heading' || role === 'dialog' || role === 'menu') return -0.18;
  if (role === 'field')
    return !whole && ADDRESS.test(label?.element.text ?? '')
      ? -1
      : label?.element.source === 'ocr'
        ? 0
        : 0.06;
  return role === 'button' ? 0.1 : 0.06;
}
