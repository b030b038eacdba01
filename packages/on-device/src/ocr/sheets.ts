import { grow, type Point, type Size } from '@screen-companion/pointing';
import { within } from './grey.ts';
import { type Area, DETECTOR_STRIDE } from './models.ts';

/** The most that the detector sees at once. Its memory grows with this, and its speed does not. */
const SHEET: Size = { width: 1024, height: 288 };
/** A tile shows this much beyond the part that it answers for. */
const OVERLAP = 12;
/** Keeps the lines of two neighbours on a sheet from running together. */
const GUTTER = 4;

/** A piece of an island, and its place on a sheet. */
export interface Tile<Owner> {
  owner: Owner;
  /** What the detector is shown. */
  shown: Area;
  /** The part of that for which its answer is kept. */
  kept: Area;
  place: Point<'image'>;
}

/** Tiles side by side, for one run of the detector. */
export interface Sheet<Owner> extends Size {
  tiles: Tile<Owner>[];
}

function cuts(start: number, length: number, most: number): [start: number, length: number][] {
  const each = length <= most ? most : most - 2 * OVERLAP;
  return Array.from({ length: Math.ceil(length / each) }, (_, index) => [
    start + index * each,
    Math.min(each, length - index * each),
  ]);
}

function tilesOf<Owner extends { area: Area }>(owner: Owner): Omit<Tile<Owner>, 'place'>[] {
  const { area } = owner;
  return cuts(area.y, area.height, SHEET.height).flatMap(([y, height]) =>
    cuts(area.x, area.width, SHEET.width).map(([x, width]) => {
      const kept = { x, y, width, height };
      return { owner, kept, shown: within(grow(kept, OVERLAP), area) };
    }),
  );
}

const roundedUp = (length: number) => Math.ceil(length / DETECTOR_STRIDE) * DETECTOR_STRIDE;

/** Cuts islands into tiles and packs those, tallest first, each into the first room that holds it. */
export function packSheets<Owner extends { area: Area }>(islands: Owner[]): Sheet<Owner>[] {
  const waiting = islands.flatMap(tilesOf).sort((a, b) => b.shown.height - a.shown.height);
  const sheets: Sheet<Owner>[] = [];
  const rooms: { sheet: Sheet<Owner>; room: Area }[] = [];
  for (const tile of waiting) {
    const { width, height } = tile.shown;
    let index = rooms.findIndex(({ room }) => room.width >= width && room.height >= height);
    if (index < 0) {
      const sheet = { tiles: [], width: 0, height: 0 };
      sheets.push(sheet);
      index = rooms.push({ sheet, room: { x: 0, y: 0, ...SHEET } }) - 1;
    }
    const { sheet, room } = rooms[index] as (typeof rooms)[number];
    const beside = { ...room, x: room.x + width + GUTTER, width: room.width - width - GUTTER, height };
    const below = { ...room, y: room.y + height, height: room.height - height };
    const left = [beside, below].filter((rest) => Math.min(rest.width, rest.height) >= OVERLAP);
    rooms.splice(index, 1, ...left.map((rest) => ({ sheet, room: rest })));
    sheet.tiles.push({ ...tile, place: { x: room.x, y: room.y } });
    sheet.width = Math.max(sheet.width, roundedUp(room.x + width));
    sheet.height = Math.max(sheet.height, roundedUp(room.y + height));
  }
  return sheets;
}
