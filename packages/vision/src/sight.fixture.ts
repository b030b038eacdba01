import { type Bitmap, type Box, imageBox } from '@screen-companion/pointing';
import { createBlockList, createRedactor, type Redactor } from '@screen-companion/privacy';
import { vi } from 'vitest';
import {
  type Capture,
  createSight,
  type DesktopWindow,
  type SafeFrame,
  type SightOptions,
  type TextReader,
  type TreeNode,
} from './index.ts';
import { fakeCodec, fakeReader } from './testing/index.ts';

export const TOKEN = ['ghp', 'q7Lm2ZxR9vTb4KwN8sYd3FhJ6cPa1UeG5oXi'].join('_');
export const { signal } = new AbortController();

export const line = (text: string, x: number, y: number) => ({
  text,
  box: { x, y, width: text.length * 8, height: 16 },
});
export const window = (app: string, box: Box, more?: Partial<DesktopWindow>) => ({
  id: app,
  app,
  title: app,
  box,
  focused: false,
  ...more,
});
export const treeOf = (...nodes: TreeNode[]) => vi.fn(async () => nodes);
export const texts = (frame: SafeFrame) => frame.elements.map(({ text }) => text);
export const never = <T>() => new Promise<T>(() => {});

/** Knows a secret only by the word "Passphrase" on the line before it, and only in OCR's text. */
export const byLabel: Redactor = {
  redact: createRedactor().redact,
  findOnScreen: (lines) =>
    lines.map(({ text, exact }, index) =>
      !exact && lines[index - 1]?.text === 'Passphrase' ? [{ start: 0, end: text.length }] : [],
    ),
};

export function setUp(options?: Partial<SightOptions>) {
  const real = fakeReader();
  const reader = { detect: vi.fn(real.detect), read: vi.fn(real.read) } satisfies TextReader;
  const blockList = createBlockList({ apps: ['Vault'] });
  const sight = createSight({
    reader,
    codec: fakeCodec(),
    redactor: createRedactor(),
    blockList,
    ...options,
  });
  return {
    sight,
    reader,
    see: (capture: Capture) => sight.read(capture, signal).whole,
    linesRead: () => reader.read.mock.calls.flatMap(([, boxes]) => boxes).length,
  };
}

/** What a reader makes of outgoing pixels. */
export async function legible(pixels: Bitmap | undefined): Promise<string[]> {
  if (!pixels) throw new Error('There are no pixels.');
  const reader = fakeReader();
  const boxes = await reader.detect(pixels, { regions: [imageBox(pixels)], scale: 1, signal });
  return (await reader.read(pixels, boxes, signal)).map(({ text }) => text.trim());
}
