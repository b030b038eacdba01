export { type ChatModelOptions, chatModel, type Price } from './chat-model.ts';
export {
  elevenLabsVoice,
  openAiCompatibleModel,
  type ProviderOptions,
  whisperTranscriber,
} from './providers.ts';
export { type SpeechOptions, sdkTranscriber, sdkVoice } from './speech.ts';
