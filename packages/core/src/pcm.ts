import { HEARING_RATE, type Sound } from './ports/index.ts';

const FULL_SCALE = 0x8000;
const WAV_HEADER_BYTES = 44;

/** Samples as 16-bit little-endian PCM, which is what speech services exchange. Samples past full scale are clipped. */
export function toPcm16(samples: Float32Array): Uint8Array {
  const pcm = new DataView(new ArrayBuffer(samples.length * 2));
  samples.forEach((sample, at) => {
    pcm.setInt16(
      at * 2,
      Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, Math.round(sample * FULL_SCALE))),
      true,
    );
  });
  return new Uint8Array(pcm.buffer);
}

/** The whole samples in 16-bit little-endian PCM. */
export function fromPcm16(bytes: Uint8Array): Float32Array {
  const pcm = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Float32Array(bytes.length >> 1).map((_, at) => pcm.getInt16(at * 2, true) / FULL_SCALE);
}

/** One sound as a 16-bit mono WAV file. */
export function toWav({ samples, sampleRate }: Sound): Uint8Array {
  const pcm = toPcm16(samples);
  const file = new Uint8Array(WAV_HEADER_BYTES + pcm.length);
  file.set(new TextEncoder().encode(`RIFF....WAVEfmt ${'.'.repeat(20)}data`));
  file.set(pcm, WAV_HEADER_BYTES);
  const header = new DataView(file.buffer);
  const [pcmMono, twoBytesOf16Bits] = [0x1_0001, 0x10_0002];
  const fields = {
    4: file.length - 8,
    16: 16,
    20: pcmMono,
    24: sampleRate,
    28: sampleRate * 2,
    32: twoBytesOf16Bits,
    40: pcm.length,
  };
  for (const [offset, value] of Object.entries(fields)) header.setUint32(Number(offset), value, true);
  return file;
}

/** Chunks of one recording, end to end. */
export function joinSamples(chunks: readonly Float32Array[]): Float32Array {
  const samples = new Float32Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    samples.set(chunk, at);
    at += chunk.length;
  }
  return samples;
}

/** How long some samples last. */
export function durationMsOf(samples: Float32Array, sampleRate = HEARING_RATE): number {
  return (samples.length / sampleRate) * 1000;
}
