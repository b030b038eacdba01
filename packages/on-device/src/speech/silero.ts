import { openModel, runtime } from '../runtime.ts';
import { FRAME_SAMPLES, type SpeechModels } from './models.ts';

const CONTEXT_SAMPLES = 64;
const STATE_SHAPE = [2, 1, 128];

/** Loads Silero v5. */
export async function loadSilero(): Promise<SpeechModels['judge']> {
  const session = await openModel('voice-detector.onnx', { intraOpNumThreads: 1 });
  const { Tensor } = runtime();
  const sr = new Tensor('int64', [16_000n], []);

  return async (samples, memory) => {
    let { state, context } = memory ?? {
      state: new Float32Array(256),
      context: new Float32Array(CONTEXT_SAMPLES),
    };
    const chances: number[] = [];
    for (let at = 0; at + FRAME_SAMPLES <= samples.length; at += FRAME_SAMPLES) {
      const frame = new Float32Array(CONTEXT_SAMPLES + FRAME_SAMPLES);
      frame.set(context);
      frame.set(samples.subarray(at, at + FRAME_SAMPLES), CONTEXT_SAMPLES);
      const { output, stateN } = await session.run({
        input: new Tensor(frame, [1, frame.length]),
        state: new Tensor(state.slice(), STATE_SHAPE),
        sr,
      });
      chances.push(Number(output?.data[0]));
      state = stateN?.data as Float32Array;
      context = frame.slice(-CONTEXT_SAMPLES);
    }
    return { chances, memory: { state, context } };
  };
}
