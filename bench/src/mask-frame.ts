import { setTimeout } from 'node:timers/promises';
import { launchChromium } from '@screen-companion/e2e/browser';
import { createOnDevice, decodeImage, imageCodec } from '@screen-companion/on-device';
import { createBlockList, createRedactor } from '@screen-companion/privacy';
import { hostProcess } from '@screen-companion/subprocess';
import { createSight, type TextReader } from '@screen-companion/vision';
import type { OcrPeer } from './ocr-peer.ts';
import { type PageKind, type RenderedPage, renderPage, wordRecall } from './pages.ts';
import { installPeer } from './peers.ts';
import { compare, type Row, rounded, worse } from './row.ts';

/** Different pages of each kind, each read once by each reader. A dense one takes a peer many seconds. */
const PAGES = { sparse: 7, dense: 3 };
const WARM_UP_PAGES = 2;
/** Lets a reader's threads stop spinning before the next is timed. */
const SETTLE_MS = 200;

const PEERS = {
  tesseract: { dependencies: { 'tesseract.js': '7.0.0', '@tesseract.js-data/eng': '1.0.0' } },
  // The runtime that we use, so that the row compares pipelines.
  paddle: { dependencies: { '@gutenye/ocr-node': '1.4.8' }, overrides: { 'onnxruntime-node': '1.23.2' } },
};

type Read = (png: Uint8Array) => Promise<{ text: string; ms: number }>;
type Readers = Record<'ours' | keyof typeof PEERS, Read>;
type Results = Record<keyof Readers, { ms: number; recall: number }[]>;

/** From a file's bytes to a masked and encoded frame, with nothing remembered from any other. */
function masking(reader: TextReader): Read {
  const parts = { reader, codec: imageCodec, redactor: createRedactor({}), blockList: createBlockList({}) };
  return async (png) => {
    const start = performance.now();
    const pixels = await decodeImage(png, 'The page');
    const screen = { index: 0, x: 0, y: 0, width: pixels.width, height: pixels.height, scale: 1 };
    const frame = await createSight(parts).read({ screen, pixels }, AbortSignal.timeout(120_000)).whole;
    await frame.image();
    return { ms: performance.now() - start, text: frame.elements.map(({ text }) => text).join('\n') };
  };
}

async function renderPages(seed: number): Promise<Record<PageKind, RenderedPage[]>> {
  const browser = await launchChromium();
  try {
    const pages: Record<PageKind, RenderedPage[]> = { sparse: [], dense: [] };
    for (const kind of ['sparse', 'dense'] as const) {
      for (let index = 0; index < PAGES[kind]; index++)
        pages[kind].push(await renderPage(browser, { kind, seed: seed + index }));
    }
    return pages;
  } finally {
    await browser.close();
  }
}

/** The readers take turns on each page. */
async function measure(readers: Readers, pages: RenderedPage[]): Promise<Results> {
  const results: Results = { ours: [], tesseract: [], paddle: [] };
  for (const { png, words } of pages) {
    for (const name of ['ours', 'tesseract', 'paddle'] as const) {
      await setTimeout(SETTLE_MS);
      const { text, ms } = await readers[name](png);
      results[name].push({ ms, recall: wordRecall(words, text) });
    }
  }
  return results;
}

/** The worse of the two screens, with the other's ratio and the recall on both beside it. */
function rowOf(name: string, peer: keyof typeof PEERS, sparse: Results, dense: Results): Row {
  const times = (results: Results, reader: keyof Readers) => results[reader].map(({ ms }) => ms);
  const recall = (results: Results, reader: keyof Readers) =>
    rounded(results[reader].reduce((sum, result) => sum + result.recall, 0) / results[reader].length);
  const [onSparse, onDense] = [sparse, dense].map((each) =>
    compare(name, 'ms', times(each, 'ours'), times(each, peer)),
  ) as [Row, Row];
  return {
    ...worse(onSparse, onDense),
    ratio_sparse: onSparse.ratio,
    ratio_dense: onDense.ratio,
    ours_recall_sparse: recall(sparse, 'ours'),
    peer_recall_sparse: recall(sparse, peer),
    ours_recall_dense: recall(dense, 'ours'),
    peer_recall_dense: recall(dense, peer),
  };
}

/** `mask-frame` and `mask-frame-paddle`: an unseen screenshot to a masked frame, beside two peers just reading it. */
export async function maskFrameRows(seed: number): Promise<Row[]> {
  const pages = await renderPages(seed);
  const onDevice = createOnDevice();
  const closing = [onDevice.close];

  async function startPeer(name: keyof typeof PEERS): Promise<Read> {
    const { call, close } = hostProcess<OcrPeer>({
      entry: new URL('./ocr-peer.ts', import.meta.url),
      name,
      timeoutMs: 600_000,
      env: {
        NODE_OPTIONS: `--import ${import.meta.resolve('tsx')} --conditions=@screen-companion/source`,
        ORT_DISABLE_TELEMETRY: '1',
      },
    });
    closing.push(close);
    await call.load(name, installPeer(name, PEERS[name]));
    return call.read;
  }

  try {
    const readers = {
      ours: masking(onDevice.reader),
      tesseract: await startPeer('tesseract'),
      paddle: await startPeer('paddle'),
    };
    // These only load the models and warm them up.
    await measure(readers, pages.sparse.slice(0, WARM_UP_PAGES));
    const sparse = await measure(readers, pages.sparse.slice(WARM_UP_PAGES));
    const dense = await measure(readers, pages.dense);
    return [
      rowOf('mask-frame', 'tesseract', sparse, dense),
      rowOf('mask-frame-paddle', 'paddle', sparse, dense),
    ];
  } finally {
    await Promise.all(closing.map((close) => close()));
  }
}
