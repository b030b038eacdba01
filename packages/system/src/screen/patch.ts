import type { Bitmap, Size } from '@screen-companion/pointing';

/** The rows in which a picture differs from an earlier one. Whole frames are slow to pass between processes. */
export interface Patch extends Size {
  /** Where `rows` go in the picture's bytes. */
  offset: number;
  rows: Uint8Array;
}

/** From the first row that differs to the last; everything, if `before` is absent or of another size. */
export function patchBetween(before: Bitmap | undefined, { width, height, data }: Bitmap): Patch {
  const stride = 4 * width;
  let start = 0;
  let end = data.length;
  if (before?.width === width && before.height === height) {
    const same = (at: number) =>
      Buffer.compare(before.data.subarray(at, at + stride), data.subarray(at, at + stride)) === 0;
    while (start < end && same(start)) start += stride;
    while (start < end && same(end - stride)) end -= stride;
  }
  return { width, height, offset: start, rows: data.subarray(start, end) };
}

/** Never alters `before`, and gives that very object back when nothing has changed. */
export function applyPatch(before: Bitmap | undefined, { width, height, offset, rows }: Patch): Bitmap {
  if (!before || rows.length === 4 * width * height) {
    // Readers view pixels as 32-bit words, and a message's bytes may start anywhere.
    return { width, height, data: new Uint8Array(rows) };
  }
  if (rows.length === 0) return before;
  const data = new Uint8Array(before.data);
  data.set(rows, offset);
  return { width, height, data };
}
