import type { ImageCodec } from '../ports.ts';

/** A codec whose bytes are the resized RGBA pixels themselves, so that a test can look at what was sent. */
export function fakeCodec(): ImageCodec {
  return {
    async encode({ data, width, height }, { mediaType, size }) {
      const source = new Uint32Array(new Uint8Array(data).buffer);
      const resized = new Uint32Array(size.width * size.height);
      for (let y = 0; y < size.height; y++) {
        const row = Math.floor((y * height) / size.height) * width;
        for (let x = 0; x < size.width; x++) {
          resized[y * size.width + x] = source[row + Math.floor((x * width) / size.width)] ?? 0;
        }
      }
      return { bytes: new Uint8Array(resized.buffer), mediaType, width: size.width, height: size.height };
    },
  };
}
