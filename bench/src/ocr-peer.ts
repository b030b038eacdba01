import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serveParent } from '@screen-companion/subprocess';

type Read = (png: Buffer) => Promise<string>;

/** Each as its README shows: one instance with its default settings, made once and used for every picture. */
const PEERS = {
  async tesseract(folder: string): Promise<Read> {
    const { createWorker, OEM } = createRequire(join(folder, 'package.json'))('tesseract.js');
    // The data that it would otherwise fetch.
    const langPath = join(folder, 'node_modules/@tesseract.js-data/eng/4.0.0_best_int');
    const worker = await createWorker('eng', OEM.LSTM_ONLY, { langPath, cacheMethod: 'none' });
    return async (png) => (await worker.recognize(png)).data.text;
  },
  async paddle(folder: string): Promise<Read> {
    const entry = join(folder, 'node_modules/@gutenye/ocr-node/build/index.js');
    const { default: Ocr } = await import(pathToFileURL(entry).href);
    const ocr = await Ocr.create();
    return async (png) => (await ocr.detect(png)).map((line: { text: string }) => line.text).join('\n');
  },
};

let read: Read | undefined;

const functions = {
  async load(name: keyof typeof PEERS, folder: string) {
    read = await PEERS[name](folder);
  },
  /** Timed here, so that the trip between processes is not charged to the peer. */
  async read(png: Uint8Array) {
    const start = performance.now();
    const text = (await read?.(Buffer.from(png))) ?? '';
    return { text, ms: performance.now() - start };
  },
};

/** An OCR peer, in a process of its own because it brings other versions of our native modules. */
export type OcrPeer = typeof functions;

serveParent(functions);
