import {
  areaOf,
  type Box,
  centerOf,
  contains,
  distanceTo,
  grow,
  type Scene,
  type ScreenElement,
} from '@screen-companion/pointing';
import type { Drawn } from '../pixel-analysis.ts';
import { blobsOf, reliefOf } from './blobs.ts';
import { brightnessOf, commonestLevel } from './brightness.ts';
import { controlAround, fieldAt } from './frames.ts';
import { iconsNamed } from './icons.ts';

/** A browser keeps its address within this many desktop units of its window's top. */
const BROWSER_BAR_HEIGHT = 130;

/** Smaller pictures come in rows, which compression runs together, so they cannot be told apart. */
const MIN_PICTURE_SHARE = 0.06;

/** Ink that is bluer than red by this many levels is a link's. */
const LINK_BLUE = 50;

/** A window's close button is within this many desktop units of its corner. */
const CORNER_REACH = 36;

/** A photograph varies by this many levels from cell to cell, and a plain surface does not. */
const PICTURE_LEVELS = 4;

const ADDRESS = /https?:|www\.|\w\.(?:com|org|net|io)\b|localhost|enter ?(?:web )?add?ress|type a url/i;

function addressLine({ elements, front, screen }: Scene): ScreenElement | undefined {
  const high = elements.filter(
    ({ text, box }) => ADDRESS.test(text) && box.y < (front ?? screen).y + BROWSER_BAR_HEIGHT,
  );
  // A tab's title can hold a site's name too, but the address is the longer.
  return (
    high.find(({ text }) => /https?:|address|url/i.test(text)) ??
    high.toSorted((a, b) => b.box.width - a.box.width)[0]
  );
}

/** A browser's address bar. */
export function addressBar(scene: Scene): Drawn[] {
  const line = addressLine(scene);
  return line ? [{ name: 'The address bar', box: controlAround(scene, line.box)?.box ?? line.box }] : [];
}

/** The fields that have a magnifying glass or a Search button at one end. */
export function searchBars(scene: Scene): Drawn[] {
  const buttons = scene.elements.filter(({ text }) => /^(?:search|go|搜.{1,3})$/i.test(text));
  const bars: Drawn[] = [];
  for (const { box: mark } of [...iconsNamed(scene, 'search'), ...buttons].slice(0, 6)) {
    const { y } = centerOf(mark);
    const line = Math.min(mark.height, 16);
    const box = [mark.x + mark.width + line / 2, mark.x - line * 2, mark.x - line * 4]
      .map((x) => fieldAt(scene, { x, y }, line))
      .find((field) => field && field.width > field.height * 4 && field.height < line * 4);
    if (box && !bars.some((bar) => contains(bar.box, centerOf(box))))
      bars.push({ name: 'The search bar', box });
  }
  return bars;
}

/** The cross that closes the front window, which is not the one that closes a tab. */
export function windowClose(scene: Scene): Drawn[] {
  const { x, y, width } = scene.front ?? scene.screen;
  return iconsNamed(scene, 'close', (box) => distanceTo(box, { x: x + width, y }) < CORNER_REACH);
}

/** The photograph that a screen is mainly showing: a large rectangle that varies all over and holds little text. */
export function mainPicture(scene: Scene): Drawn[] {
  const brightness = brightnessOf(scene);
  if (!brightness) return [];
  const textArea = (box: Box) =>
    scene.elements.reduce(
      (area, text) => area + (contains(box, centerOf(text.box)) ? areaOf(text.box) : 0),
      0,
    );
  return blobsOf(reliefOf(brightness), PICTURE_LEVELS)
    .filter(({ fill }) => fill > 0.5)
    .map(({ box }) => brightness.toDesktop(box))
    .filter(
      (box) =>
        areaOf(box) > areaOf(scene.screen) * MIN_PICTURE_SHARE && box.width < scene.screen.width * 0.95,
    )
    .filter((box) => textArea(box) < areaOf(box) * 0.15)
    .map((box) => ({ name: 'The image', box }));
}

function isLinkColoured(scene: Scene, text: Box): boolean {
  const brightness = brightnessOf(scene);
  if (!brightness) return false;
  const box = brightness.toSamples({ ...text, width: Math.min(text.width, text.height * 6) });
  const background = commonestLevel(brightness, box);
  let [ink, blue] = [0, 0];
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      if (Math.abs(brightness.at(x, y) - background) < 70) continue;
      ink++;
      blue += brightness.blueAt(x, y);
    }
  }
  return blue > ink * LINK_BLUE;
}

/** The titles in a list of results: long lines in a link's colour, or else large ones, that share a left edge. */
export function results(scene: Scene): Drawn[] {
  const top = addressLine(scene)?.box.y ?? -Infinity;
  const lines = scene.elements
    .filter(({ text, box }) => box.y > top && box.width > box.height * 5 && !ADDRESS.test(text))
    .slice(0, 150);
  const usual = lines.map(({ box }) => box.height).sort((a, b) => a - b)[lines.length >> 1] ?? 0;
  const links = lines.filter(({ box }) => isLinkColoured(scene, box));
  const titles = links.length > 1 ? links : lines.filter(({ box }) => box.height > usual * 1.15);
  const columns = titles.map(({ box: first }) =>
    titles.filter(
      ({ box }) =>
        Math.abs(box.x - first.x) < first.height && Math.abs(box.height - first.height) < first.height / 4,
    ),
  );
  const weight = (column: ScreenElement[]) =>
    column.length > 1 ? column.reduce((sum, { box }) => sum + areaOf(box) * box.height, 0) : 0;
  const [column = []] = columns.filter(weight).sort((a, b) => weight(b) - weight(a));
  // A title's second line is no result of its own.
  return column
    .filter(
      ({ box }, index) =>
        index === 0 || !contains(grow(column[index - 1]?.box ?? box, box.height, box.height / 2), box),
    )
    .map(({ text, box }) => ({ name: text, box }));
}
