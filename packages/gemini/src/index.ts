export type { GeminiOptions } from './endpoint.ts';
export { type GeminiEngineOptions, geminiEngine } from './live/engine.ts';
export { geminiLocator } from './locator.ts';
export { geminiSearch } from './search.ts';
