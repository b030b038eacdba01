import type { Tensor } from 'onnxruntime-common';
import { openModel, readModelText, runtime } from '../runtime.ts';
import type { SpeechModels } from './models.ts';
import { loopAtEnd, textOf } from './tokens.ts';

const START = 1;
const END = 2;
/** Moonshine tiny's attention, with nothing in it yet. */
const EMPTY_CACHE_SHAPE = [0, 8, 1, 36];
/** Its authors stop at 6.5 a second. Digits are a token each, so this leaves room for a number said quickly. */
const TOKENS_A_SAMPLE = 9 / 16_000;
const SPARE_TOKENS = 4;

/** Greedy decoding, among the tokens that are text. The first may not be the end: speech is known to be there. */
function likeliest(logits: Float32Array, count: number, mayEnd: boolean): number {
  let best = mayEnd ? END : END + 1;
  for (let token = END + 1; token < count; token++) {
    if ((logits[token] as number) > (logits[best] as number)) best = token;
  }
  return best;
}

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

  return async (samples) => {
    const heard = await encoder.run({ input_values: new Tensor(samples.slice(), [1, samples.length]) });
    const feeds: Record<string, Tensor> = { encoder_hidden_states: heard.last_hidden_state as Tensor };
    for (const name of caches) feeds[name] = new Tensor(new Float32Array(0), EMPTY_CACHE_SHAPE);

    const tokens: number[] = [];
    while (tokens.length < samples.length * TOKENS_A_SAMPLE + SPARE_TOKENS) {
      const isFirst = tokens.length === 0;
      feeds.input_ids = new Tensor('int64', [tokens.at(-1) ?? START], [1, 1]);
      feeds.use_cache_branch = new Tensor('bool', [!isFirst], [1]);
      const results = await decoder.run(feeds);
      const token = likeliest(results.logits?.data as Float32Array, vocabulary.length, !isFirst);
      if (token === END) break;
      tokens.push(token);
      const repeated = loopAtEnd(tokens);
      if (repeated) return textOf(tokens.slice(0, -repeated), vocabulary);
      for (const name of caches) {
        // What the encoder gave is worked out on the first step only.
        if (isFirst || name.includes('.decoder.'))
          feeds[name] = results[name.replace('past_key_values', 'present')] as Tensor;
      }
    }
    return textOf(tokens, vocabulary);
  };
}
