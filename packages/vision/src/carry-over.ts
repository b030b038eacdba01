import { type Box, grow, intersection, union } from '@screen-companion/pointing';
import { type Raster, sameIn, wholePixels } from './bitmap.ts';
import { joinOverlapping } from './boxes.ts';
import type { Pace } from './pace.ts';
import type { TextLine } from './ports.ts';

/** The side of the squares that are compared, in pixels. */
const TILE = 16;
/** The detector needs blank space around a line, and all of a word that runs into a change. In desktop units. */
const MARGIN_ACROSS = 24;
const MARGIN_DOWN = 8;
/** This many lines are looked for in the new picture to learn how far it scrolled. */
const SCROLL_PROBES = 16;

/** A line that the detector found. `read` is absent until it has been read. */
export interface FoundLine {
  box: Box<'image'>;
  read?: TextLine;
}

/** A picture with every one of its lines detected. */
export interface Page {
  pixels: Raster;
  lines: FoundLine[];
}

/** What a new picture shares with the one before. */
export interface CarriedOver {
  /** Lines with the same pixels, where they are now. */
  kept: FoundLine[];
  /** Where to detect. Every line that is not kept lies whole in one of them. */
  regions: Box<'image'>[];
  /** Tells a line found in `regions` from a kept line, or a piece of one, that was found again. */
  isNew(box: Box<'image'>): boolean;
}

/** A line with the space where it would grow: further words to either side, or the rest of a half-hidden row. */
function withRoom({ box }: FoundLine, pixels: Raster): Box<'image'> {
  const room = grow(box, box.height, 1);
  const x = Math.max(0, room.x);
  return { ...room, x, width: Math.min(pixels.width, room.x + room.width) - x };
}

const lowered = (box: Box<'image'>, down: number) => ({ ...box, y: box.y + down });

function isAt(line: FoundLine, before: Raster, now: Raster, down: number): boolean {
  const room = lowered(withRoom(line, now), down);
  // A line that the screen's edge cut may be whole after a scroll, so only one that stays put is clipped.
  return sameIn(before, now, (down === 0 && wholePixels(room, now)) || room, down);
}

/** The distance that most of the lines that left their place have moved down, or 0. */
async function scrollOffset(gone: FoundLine[], before: Raster, now: Raster, pace: Pace): Promise<number> {
  const votes = new Map<number, number>();
  let best = 0;
  for (let index = 0; index < gone.length; index += Math.ceil(gone.length / SCROLL_PROBES)) {
    await pace();
    const { box } = gone[index] as FoundLine;
    const middle = { ...box, y: box.y + (box.height >> 1), height: 1 };
    for (let down = -box.y; down < now.height - box.y; down++) {
      if (!sameIn(before, now, lowered(middle, down), down)) continue;
      if (!sameIn(before, now, lowered(box, down), down)) continue;
      const count = (votes.get(down) ?? 0) + 1;
      votes.set(down, count);
      if (count > (votes.get(best) ?? 0)) best = down;
    }
  }
  return best;
}

/** One way in which the old picture may have become the new: staying put, or scrolling. */
interface Motion {
  down: number;
  /** Old lines that are not where this motion would have put them. */
  lost: FoundLine[];
}

/** The runs of tiles along a strip that no motion accounts for. */
function unknownRuns(strip: Box<'image'>, motions: Motion[], before: Raster, now: Raster): Box<'image'>[] {
  const nearby = motions.map(({ down, lost }) => ({
    down,
    lost: lost.filter(({ box }) => intersection(box, strip)),
  }));
  const runs: Box<'image'>[] = [];
  // Halving passes over the long stretches where nothing happened in a few steps.
  const search = (x: number, width: number) => {
    const part = { x, y: strip.y, width, height: strip.height };
    for (const { down, lost } of nearby) {
      if (!lost.some(({ box }) => intersection(box, part)) && sameIn(before, now, part, down)) return;
    }
    const last = runs.at(-1);
    if (width > TILE) {
      const half = Math.ceil(width / 2 / TILE) * TILE;
      search(x, half);
      search(x + half, width - half);
    } else if (last && last.x + last.width === x) last.width += width;
    else runs.push(part);
  };
  search(0, strip.width);
  return runs;
}

/**
 * Keeps the lines that stayed or scrolled. A tile needs no detection when it shows what the old picture
 * showed, in place or one scroll away, and every line that crossed it there was kept.
 */
export async function carryOver(page: Page, now: Raster, scale: number, pace: Pace): Promise<CarriedOver> {
  const before = page.pixels;
  const kept: FoundLine[] = [];
  const follow = async (down: number): Promise<Motion> => {
    const lost: FoundLine[] = [];
    for (const line of page.lines) {
      await pace();
      const box = lowered(line.box, down);
      if (!isAt(line, before, now, down)) lost.push({ box });
      else if (down === 0 || !kept.some((other) => isPartOf(box, other.box))) kept.push({ ...line, box });
    }
    return { down, lost };
  };
  const still = await follow(0);
  const down = await scrollOffset(still.lost, before, now, pace);
  const motions = down ? [still, await follow(down)] : [still];

  const changed: Box<'image'>[] = [];
  for (let y = 0; y < now.height; y += TILE) {
    await pace();
    const strip = { x: 0, y, width: now.width, height: Math.min(TILE, now.height - y) };
    changed.push(...unknownRuns(strip, motions, before, now));
  }
  // After a scroll, other tiles of a lost line may happen to match, and it must still be detected whole.
  const cut = motions
    .flatMap(({ lost }) => lost)
    .flatMap(({ box }) => (changed.some((run) => intersection(run, box)) ? [box] : []));
  const unknown = [...changed, ...cut];
  const regions = joinOverlapping(
    unknown.map((box) => grow(box, MARGIN_ACROSS * scale, MARGIN_DOWN * scale)),
  );
  return {
    kept,
    regions: regions.flatMap((region) => wholePixels(region, now) ?? []),
    isNew: (box) =>
      unknown.some((area) => intersection(area, box)) && !kept.some((line) => isPartOf(box, line.box)),
  };
}

/** The detector's boxes for one line differ by a few pixels from one look to the next. */
function isPartOf(box: Box<'image'>, line: Box<'image'>): boolean {
  const loose = grow(line, line.height / 2, line.height / 3);
  const both = union(box, loose);
  return both.width - loose.width < 0.01 && both.height - loose.height < 0.01;
}
