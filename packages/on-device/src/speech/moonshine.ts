import type { Tensor } from 'onnxruntime-common';
import { openModel, readModelText, runtime } from '../runtime.ts';
import { type Step, search } from './beam.ts';
import { favourOf } from './favour.ts';
import type { SpeechModels } from './models.ts';

const START = 1;
/** Moonshine tiny's attention, with nothing in it yet. */
const EMPTY_CACHE_SHAPE = [0, 8, 1, 36];
/** Its authors stop at 6.5 a second. Digits are a token each, so this leaves room for a number said quickly. */
const TOKENS_A_SAMPLE = 9 / 16_000;
const SPARE_TOKENS = 4;

/** Loads Moonshine tiny. */
export async function loadMoonshine(): Promise<SpeechModels['transcribe']> {
  const encoder = await openModel('speech-encoder.onnx', { enableCpuMemArena: false });
  // Its steps are too small to share between threads, and fusing them only makes it slower to load.
  const decoder = await openModel('speech-decoder.onnx', {
    enableCpuMemArena: false,
    intraOpNumThreads: 1,
    graphOptimizationLevel: 'basic',
  });
  const vocabulary: string[] = JSON.parse(await readModelText('speech-tokens.json'));
  const { Tensor } = runtime();
  const caches = decoder.inputNames.filter((name) => name.startsWith('past_key_values.'));

  /** These rows of a batch, as a new batch. */
  function rowsOf(batch: Tensor, rows: readonly number[]): Tensor {
    const [count = 1, ...rest] = batch.dims;
    if (rows.length === count && rows.every((row, at) => row === at)) return batch;
    const data = batch.data as Float32Array;
    const size = data.length / count;
    const chosen = new Float32Array(rows.length * size);
    for (const [at, row] of rows.entries())
      chosen.set(data.subarray(row * size, (row + 1) * size), at * size);
    return new Tensor(chosen, [rows.length, ...rest]);
  }

  return async (samples, likely) => {
    const heard = await encoder.run({ input_values: new Tensor(samples.slice(), [1, samples.length]) });
    const feeds: Record<string, Tensor> = { encoder_hidden_states: heard.last_hidden_state as Tensor };
    for (const name of caches) feeds[name] = new Tensor(new Float32Array(0), EMPTY_CACHE_SHAPE);

    const step: Step = async (guesses) => {
      const isFirst = guesses[0]?.tokens.length === 0;
      for (const name of isFirst ? [] : ['encoder_hidden_states', ...caches]) {
        // Every guess has the same rows from the encoder, and its parent's from the decoder.
        const batch = feeds[name] as Tensor;
        feeds[name] = rowsOf(
          batch,
          guesses.map(({ parent }, at) => (name.includes('.decoder.') ? parent : at % (batch.dims[0] ?? 1))),
        );
      }
      feeds.input_ids = new Tensor(
        'int64',
        guesses.map(({ tokens }) => tokens.at(-1) ?? START),
        [guesses.length, 1],
      );
      feeds.use_cache_branch = new Tensor('bool', [!isFirst], [1]);
      const results = await decoder.run(feeds);
      for (const name of caches) {
        // What the encoder gave is worked out on the first step only.
        if (isFirst || name.includes('.decoder.'))
          feeds[name] = results[name.replace('past_key_values', 'present')] as Tensor;
      }
      return results.logits?.data as Float32Array;
    };
    return search(step, {
      vocabulary,
      favour: favourOf(likely),
      maxTokens: samples.length * TOKENS_A_SAMPLE + SPARE_TOKENS,
    });
  };
}
