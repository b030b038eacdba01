import { failure } from '@screen-companion/errors';
import { type Box, convertBox, grow, imageBox, intersection } from '@screen-companion/pointing';
import type { Redactor } from '@screen-companion/privacy';
import { copyBox, copyOf, crop, paint, pixelsUnder, type Raster, rasterOf, samePicture } from './bitmap.ts';
import type { FoundLine, Page } from './carry-over.ts';
import { type Content, contentOf } from './content.ts';
import { frontLines, undecidedLines } from './front-first.ts';
import type { Job, LineReader } from './line-reader.ts';
import { waitFor } from './pace.ts';
import { createPicture, type Picture } from './picture.ts';
import type { Capture, ImageCodec, TreeNode } from './ports.ts';
import type { ImageOptions, Mask, SafeFrame } from './safe-frame.ts';
import { createTreeMemory, NO_NODES } from './tree-memory.ts';
import { clipMasks, type WindowLayout } from './windows.ts';

/** What every screen's reader shares. */
export interface Parts {
  lineReader?: LineReader;
  codec?: ImageCodec;
  redactor: Redactor;
}

/** Turns one capture into a frame. `onFront` is called only if there is more to read after the front window. */
export type ScreenReader = (
  capture: Capture,
  layout: WindowLayout,
  job: Job,
  onFront: (snapshot: () => SafeFrame) => void,
) => Promise<SafeFrame>;

/** The last finished look, and what it was made from. */
interface Finished {
  pixels: Raster;
  page?: Page;
  nodes: readonly TreeNode[];
  layoutKey: string;
  content: Content;
  picture: Picture;
}

/** Reads one screen of one size, a capture at a time, and remembers the last. */
export function createScreenReader({ lineReader, codec, redactor }: Parts): ScreenReader {
  const readTree = createTreeMemory();
  let detected: Page | undefined;
  let last: Finished | undefined;

  /** Our own copy of the pixels, without our overlay or anything blocked. If nothing changed, the copy we had. */
  async function prepare({ screen, overlaid = [] }: Capture, raw: Raster, covers: Mask[], { pace }: Job) {
    const isPatched = overlaid.length > 0 || covers.length > 0;
    const pixels = isPatched ? await copyOf(raw, pace) : raw;
    for (const area of overlaid) {
      const box = pixelsUnder(area, screen, pixels);
      if (box && last) copyBox(last.pixels, pixels, box);
    }
    // An earlier secret is left for OCR to see, since the rest of it may lie outside the overlay.
    paint(
      pixels,
      screen,
      covers.filter(({ reason }) => reason !== 'secret'),
    );
    const before = detected?.pixels ?? last?.pixels;
    if (before && (await samePicture(before, pixels, pace))) return before;
    return isPatched ? pixels : copyOf(raw, pace);
  }

  /** Old pixels keep their masks, as the label that gave a secret away may be gone by now. */
  function masksUnder(area: Box): Mask[] {
    return last ? clipMasks(last.content.masks, area) : [{ box: area, reason: 'companion' }];
  }

  return async (capture, layout, job, onFront) => {
    const { screen } = capture;
    const { blockedTitles } = layout;
    const frameOf = (content: Content, picture?: Picture) =>
      safeFrame(capture, layout, content, redactor, picture);
    const wholeTree = async () => (capture.tree ? waitFor(capture.tree(job.signal), job.signal) : NO_NODES);
    if (!capture.pixels) {
      const nodes = await wholeTree();
      return frameOf(
        contentOf(capture, { lines: [], nodes, covers: layout.covers, blockedTitles }, redactor),
      );
    }

    const inherited = clipMasks((capture.overlaid ?? []).flatMap(masksUnder), screen);
    const covers = distinct([...layout.covers, ...inherited]);
    const pixels = await prepare(capture, rasterOf(capture.pixels), covers, job);
    const onDesktop = (box: Box<'image'>) => convertBox(box, imageBox(pixels), screen);
    const describe = (found: readonly FoundLine[], nodes: readonly TreeNode[], unread: Mask[] = []) => {
      const unit = screen.width / pixels.width;
      const lines = found.flatMap(({ box, read }) =>
        read?.text ? [{ ...read, box: onDesktop(box), unit }] : [],
      );
      return contentOf(capture, { lines, nodes, covers: [...covers, ...unread], blockedTitles }, redactor);
    };

    let page: Page | undefined;
    let nodes: readonly TreeNode[];
    if (capture.tree && capture.treeIsComplete) nodes = await wholeTree();
    else {
      if (!lineReader) {
        throw failure(
          'no_reader',
          'The screen cannot be checked for secrets, so it was not shared.',
          'Give createSight a reader.',
        );
      }
      const tree = readTree(capture, pixels, job);
      if (detected?.pixels !== pixels)
        detected = await lineReader.detect(pixels, detected, pixels.width / screen.width, job);
      page = detected;
      const { lines } = page;
      const window = layout.front && pixelsUnder(layout.front.box, screen, pixels);
      if (window && lines.some(({ read }) => !read)) {
        const { inside, needed } = frontLines(lines, window);
        await lineReader.read(pixels, needed, job);
        if (lines.some(({ read }) => !read)) {
          onFront(() => {
            const unread = [...undecidedLines(lines, inside)].map(({ box }): Mask => {
              return { box: onDesktop(grow(box, box.height / 2, box.height / 8)), reason: 'unread' };
            });
            const content = describe(lines, tree.nodes(), clipMasks(unread, screen));
            const masked = crop(pixels, imageBox(pixels));
            paint(masked, screen, content.masks);
            return frameOf(content, createPicture(masked, screen, codec));
          });
        }
      }
      await lineReader.read(pixels, lines, job);
      await tree.settle();
      nodes = tree.nodes();
    }

    await job.pace();
    const layoutKey = JSON.stringify([covers, capture.windows]);
    const same = last?.pixels === pixels ? last : undefined;
    const content =
      same && same.page === page && page && same.nodes === nodes && same.layoutKey === layoutKey
        ? same.content
        : describe(page?.lines ?? [], nodes);
    let picture =
      JSON.stringify(same?.content.masks) === JSON.stringify(content.masks) ? same?.picture : undefined;
    if (!picture) {
      const masked = content.masks.length ? await copyOf(pixels, job.pace) : pixels;
      paint(masked, screen, content.masks);
      picture = createPicture(masked, screen, codec);
    }
    last = { pixels, page, nodes, layoutKey, content, picture };
    return frameOf(content, picture);
  };
}

/** Masks under a resting overlay are inherited at every look, and would otherwise pile up. */
function distinct(masks: readonly Mask[]): Mask[] {
  return [...new Map(masks.map((mask) => [JSON.stringify(mask), mask])).values()];
}

function safeFrame(
  { screen, mouse }: Capture,
  { front }: WindowLayout,
  content: Content,
  redactor: Redactor,
  picture?: Picture,
): SafeFrame {
  const frame = {
    ...content,
    screen,
    mouse,
    pixels: picture?.pixels,
    front: front && intersection(front.box, screen),
    window: front && { id: front.id, app: redactor.redact(front.app), title: redactor.redact(front.title) },
    image: async (options: ImageOptions = {}) => picture?.encode(options, mouse),
  } satisfies Partial<SafeFrame>;
  return frame as unknown as SafeFrame;
}
