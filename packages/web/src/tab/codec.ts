import type { ImageCodec } from '@screen-companion/vision';

/** Keeps small text legible. */
const JPEG_QUALITY = 0.85;

/** Encodes with the browser's own canvas. */
export const canvasCodec: ImageCodec = {
  async encode({ data, width, height }, { mediaType, size }) {
    const picture = await createImageBitmap(new ImageData(new Uint8ClampedArray(data), width, height), {
      resizeWidth: size.width,
      resizeHeight: size.height,
      resizeQuality: 'high',
    });
    const canvas = new OffscreenCanvas(size.width, size.height);
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    picture.close();
    const file = await canvas.convertToBlob({ type: mediaType, quality: JPEG_QUALITY });
    return { ...size, mediaType, bytes: new Uint8Array(await file.arrayBuffer()) };
  },
};
