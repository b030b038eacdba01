import type { EngineName, Provider } from '@screen-companion/node';

/** What each engine is called. */
export const ENGINE_NAMES: Record<EngineName, string> = {
  'on-device': 'On this device',
  gemini: 'Google Gemini',
  'openai-compatible': 'OpenAI-compatible',
};

/** What each is good for. */
export const ENGINE_SUMMARIES: Record<EngineName, string> = {
  'on-device': 'Finds, reads and points, with no key and no network. It does not reason.',
  gemini: 'Reasons about your screen and talks in real time. Needs a key.',
  'openai-compatible': 'A model of your choice: Ollama, LM Studio, OpenAI and others.',
};

/** Whose key an engine takes. */
export const ENGINE_PROVIDERS: Partial<Record<EngineName, Provider>> = {
  gemini: 'gemini',
  'openai-compatible': 'openai',
};
