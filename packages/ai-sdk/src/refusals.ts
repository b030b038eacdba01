import type { ChatRequest } from '@screen-companion/core';

/** Ollama and llama.cpp answer some of these with 500, and OpenRouter with 404. */
const REFUSING_STATUSES = [undefined, 400, 404, 413, 415, 422, 500, 501];

const TOO_LONG =
  /context.{0,20}(?:length|size|window|limit)|n_ctx|too (?:long|many tokens)|maximum.{0,20}tokens/i;
const NO_IMAGES = /image|vision|multi-?modal|mmproj|content.{0,20}must be a string/i;
const NO_TOOLS = /tool|function.?call/i;

/** The code that makes the cascade ask again with less, if a server's words say what it cannot take. */
export function refusalCode(
  status: number | undefined,
  words: string,
  { messages, tools }: ChatRequest,
): string | undefined {
  if (!REFUSING_STATUSES.includes(status)) return undefined;
  const hasImages = messages.some(
    ({ role, ...rest }) =>
      role === 'user' && 'content' in rest && rest.content.some((part) => typeof part !== 'string'),
  );
  // A model's own name, such as "llava-vision", is no evidence.
  if (/model\b.{0,80}(?:not found|does not exist)/i.test(words)) return undefined;
  if (TOO_LONG.test(words) || status === 413) return 'context_too_long';
  if (tools.length > 0 && NO_TOOLS.test(words)) return 'model_lacks_tools';
  return hasImages && NO_IMAGES.test(words) ? 'model_lacks_images' : undefined;
}
