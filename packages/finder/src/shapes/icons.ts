import {
  type Box,
  centerOf,
  contains,
  distanceTo,
  grow,
  type Point,
  type Scene,
} from '@screen-companion/pointing';
import type { Drawn } from '../pixel-analysis.ts';
import { blobsOf, coarser, reliefOf } from './blobs.ts';
import { type Brightness, brightnessOf } from './brightness.ts';
import { ICONS, type Icon } from './icon-drawings.ts';
import { difference, type Outline, traceDrawing, traceInk } from './outline.ts';

/** An icon's longer side, in samples. */
const MIN_SIDE = 8;
const MAX_SIDE = 56;

/** A step in brightness that is an edge, and not the noise of compression. */
const EDGE_LEVELS = 36;

/** An icon differs from its drawing by little, or by up to the most while every other is so many times worse. */
const CLOSE_DIFFERENCE = 0.55;
const MAX_DIFFERENCE = 1.2;
const CLEAR_LEAD = 2.5;

/** More marks than this are a texture, and the rest are not worth the time. */
const MAX_MARKS = 600;

interface Mark {
  outline: Outline;
  box: Box;
}

/** Letters in the middle of a line look like icons: x, +, B. One at either end may be an icon that OCR took in. */
function isInText(box: Box, lines: readonly Box[]): boolean {
  const middle = centerOf(box);
  return lines.some((line) => contains(line, middle));
}

function marksOn(scene: Scene, brightness: Brightness, isWanted: (box: Box) => boolean): Mark[] {
  const fine = reliefOf(brightness);
  const lines = scene.elements
    .filter(({ role, text }) => role === 'text' && /\p{L}{3}|\p{sc=Han}{2}/u.test(text))
    .map(({ box, text }) => (/^\p{sc=Han}+$/u.test(text) ? box : grow(box, -box.height, 0)));
  const coarse = coarser(fine);
  return [coarse, fine]
    .flatMap((relief) => blobsOf(relief, EDGE_LEVELS))
    .filter(
      ({ box: { width, height } }) =>
        Math.max(width, height) > MIN_SIDE + 1 && Math.max(width, height) <= MAX_SIDE,
    )
    .filter(({ box }) => isWanted(brightness.toDesktop(box)))
    .slice(0, MAX_MARKS * 4)
    .filter(({ box }) => !isInText(brightness.toDesktop(box), lines))
    .slice(0, MAX_MARKS)
    .flatMap(({ box }) => traceInk(brightness, box) ?? [])
    .filter(({ box }) => Math.max(box.width, box.height) >= MIN_SIDE)
    .map(({ outline, box }) => ({ outline, box: brightness.toDesktop(box) }));
}

/** The marks that look like one of `wanted`, and more like it than like any other icon. */
function recognise(scene: Scene, wanted: readonly Icon[], isWanted: (box: Box) => boolean): Drawn[] {
  const brightness = brightnessOf(scene);
  if (!brightness || wanted.length === 0) return [];
  const traced = new Map<Icon, Outline[]>();
  const differenceFrom = (icon: Icon, { outline }: Mark) => {
    const drawings = traced.get(icon) ?? icon.drawings.map(traceDrawing);
    traced.set(icon, drawings);
    return Math.min(...drawings.map((drawing) => difference(outline, drawing, MAX_DIFFERENCE * CLEAR_LEAD)));
  };
  const found: Drawn[] = [];
  for (const mark of marksOn(scene, brightness, isWanted)) {
    if (found.some(({ box }) => contains(box, centerOf(mark.box)))) continue;
    const icon = wanted.find((one) => {
      const own = differenceFrom(one, mark);
      const lead = own <= CLOSE_DIFFERENCE ? 1 : CLEAR_LEAD;
      return (
        own <= MAX_DIFFERENCE &&
        ICONS.every((other) => other === one || differenceFrom(other, mark) >= own * lead)
      );
    });
    if (icon) found.push({ name: `The ${icon.name} icon`, box: mark.box });
  }
  return found;
}

/** Every icon on a screen that a phrase names. */
export function iconsNamed(scene: Scene, phrase: string, isWanted = (_box: Box) => true): Drawn[] {
  const wanted = ICONS.filter(
    ({ name, words }) =>
      name && new RegExp(`^(?:${words})(?: (?:the |this )?(?:page|tab|menu|text)| this| it)?$`).test(phrase),
  );
  return recognise(scene, wanted, isWanted);
}

/** The icon at a point, or within a pointer's slip of it. */
export function iconAt(scene: Scene, point: Point): Drawn | undefined {
  return recognise(
    scene,
    ICONS.filter(({ name }) => name),
    (box) => distanceTo(box, point) <= 6,
  )[0];
}
