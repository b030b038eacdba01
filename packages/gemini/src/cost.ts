import type { Usage } from '@screen-companion/core';
import * as z from 'zod/mini';

/** Dollars for a million tokens. */
interface Prices {
  textIn: number;
  audioIn: number;
  imageIn: number;
  textOut: number;
  audioOut: number;
}

/** The list prices of gemini-3.8-live. They stand in for any other model's, so that a spending limit still acts. */
const PRICES: Prices = { textIn: 0.75, audioIn: 3, imageIn: 1, textOut: 4.5, audioOut: 12 };

/** Roughly, for English prose. */
const CHARS_PER_TOKEN = 4;

const count = /* @__PURE__ */ z.optional(z.number());
const details = /* @__PURE__ */ z.optional(
  z.array(z.object({ modality: z.optional(z.string()), tokenCount: count })),
);

/** The `usageMetadata` of a Live turn or of a `generateContent` call. Any field may be missing. */
export const billSchema = /* @__PURE__ */ z.object({
  promptTokenCount: count,
  promptTokensDetails: details,
  responseTokenCount: count,
  responseTokensDetails: details,
  candidatesTokenCount: count,
  thoughtsTokenCount: count,
});

/** What Google says that one request used. */
export type Bill = z.infer<typeof billSchema>;

function tokensOf(listed: Bill['promptTokensDetails'], ...modalities: string[]): number {
  return (listed ?? [])
    .filter(({ modality = '' }) => modalities.includes(modality))
    .reduce((sum, { tokenCount = 0 }) => sum + tokenCount, 0);
}

/** Prices a bill. Tokens that its details leave out count as text, and so do transcripts, which it omits. */
export function usageOf(bill: Bill, transcriptChars = 0): Usage {
  const inputTokens = bill.promptTokenCount ?? 0;
  const outputTokens =
    (bill.responseTokenCount ?? bill.candidatesTokenCount ?? 0) + (bill.thoughtsTokenCount ?? 0);
  const audioIn = tokensOf(bill.promptTokensDetails, 'AUDIO');
  const imageIn = tokensOf(bill.promptTokensDetails, 'IMAGE', 'VIDEO');
  const audioOut = tokensOf(bill.responseTokensDetails, 'AUDIO');
  const microdollars =
    Math.max(0, inputTokens - audioIn - imageIn) * PRICES.textIn +
    audioIn * PRICES.audioIn +
    imageIn * PRICES.imageIn +
    (Math.max(0, outputTokens - audioOut) + transcriptChars / CHARS_PER_TOKEN) * PRICES.textOut +
    audioOut * PRICES.audioOut;
  return { inputTokens, outputTokens, costUsd: microdollars / 1e6 };
}
