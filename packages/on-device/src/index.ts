export { decodeImage, imageCodec, MAX_IMAGE_BYTES } from './files/image.ts';
export { decodeWav, encodeWav, MAX_AUDIO_BYTES } from './files/wav.ts';
export { createOnDevice, type OnDevice, type OnDeviceOptions } from './on-device.ts';
