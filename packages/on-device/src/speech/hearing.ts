import { joinSamples, type VoiceDetector } from '@screen-companion/core';
import { FRAME_SAMPLES, type SpeechModels, type VoiceMemory } from './models.ts';
import { findPhrases, isSpeech } from './phrases.ts';
import { amplified } from './samples.ts';

/** Ten seconds, which Silero judges in about 40 ms. */
const PIECE_SAMPLES = 320 * FRAME_SAMPLES;

/** Gives the chance of speech in each frame of one recording, fed in chunks of any length. */
function startJudging(models: SpeechModels): (chunk: Float32Array) => Promise<number[]> {
  let memory: VoiceMemory | undefined;
  let waiting: Float32Array = new Float32Array(0);
  return async (chunk) => {
    const samples = joinSamples([waiting, chunk]);
    const whole = samples.length - (samples.length % FRAME_SAMPLES);
    waiting = samples.subarray(whole);
    if (!whole) return [];
    const result = await models.judge(samples.subarray(0, whole), memory);
    memory = result.memory;
    return result.chances;
  };
}

/** Silero as the port. A chunk too short to judge counts as the frame before it did. */
export function createVoiceDetector(models: SpeechModels): VoiceDetector {
  return {
    start() {
      const judge = startJudging(models);
      let speaking = false;
      return async (samples) => {
        const verdicts = (await judge(samples)).map((chance) => {
          speaking = isSpeech(chance, speaking);
          return speaking;
        });
        return speaking || verdicts.includes(true);
      };
    },
  };
}

/** The words in a recording of any length. Moonshine hears only what Silero calls speech, so it invents none. */
export async function transcribe(
  models: SpeechModels,
  recording: Float32Array,
  signal: AbortSignal,
  likely?: () => Promise<readonly string[]>,
): Promise<string> {
  const judge = startJudging(models);
  const chances: number[] = [];
  for (let at = 0; at < recording.length; at += PIECE_SAMPLES) {
    signal.throwIfAborted();
    chances.push(...(await judge(amplified(recording.subarray(at, at + PIECE_SAMPLES)))));
  }
  const texts: string[] = [];
  for (const phrase of findPhrases(chances)) {
    const expected = (await likely?.()) ?? [];
    signal.throwIfAborted();
    const parts = phrase.map(({ start, end }) =>
      recording.subarray(start * FRAME_SAMPLES, end * FRAME_SAMPLES),
    );
    texts.push(await models.transcribe(amplified(joinSamples(parts)), expected));
  }
  signal.throwIfAborted();
  return texts.filter(Boolean).join(' ');
}
