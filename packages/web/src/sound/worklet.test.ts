import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { MICROPHONE_WORKLET, PROCESSOR } from './worklet.ts';

test.each([8000, 16_000, 44_100, 48_000])(
  'a second at %i Hz becomes the same tone at 16 kHz, to its last sample',
  (sampleRate) => {
    const posted: (Float32Array | null)[] = [];
    const port = { postMessage: (chunk: Float32Array | null) => posted.push(chunk), onmessage() {} };
    const processors = new Map<string, new () => { process(inputs: number[][][]): boolean }>();
    runInNewContext(MICROPHONE_WORKLET, {
      sampleRate,
      AudioWorkletProcessor: class {
        port = port;
      },
      registerProcessor: processors.set.bind(processors),
    });
    const Processor = processors.get(PROCESSOR);
    const processor = Processor && new Processor();
    const toneAt = (secs: number) => Math.sin(2 * Math.PI * 200 * secs);
    const input = Array.from({ length: sampleRate }, (_, at) => toneAt(at / sampleRate));
    processor?.process([[]]);
    while (input.length > 0) processor?.process([[input.splice(0, 128)]]);
    port.onmessage();

    expect(posted.at(-1)).toBeNull();
    const heard = posted.flatMap((chunk) => [...(chunk ?? [])]);
    expect(Math.abs(heard.length - 16_000)).toBeLessThan(2);
    expect(heard.every((sample, at) => Math.abs(sample - toneAt(at / 16_000)) < 0.01)).toBe(true);
  },
);
