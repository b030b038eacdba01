import type { FunctionResponse } from '@google/genai';
import { type ReplyPart, type ToolCall, type ToolResult, untilAborted } from '@screen-companion/core';
import { failure } from '@screen-companion/errors';
import defer from 'p-defer';
import { resultParts } from './pictures.ts';

/** Paging through an attachment takes a dozen calls. A model past this is in a loop, and each round is billed. */
const MAX_CALLS = 40;

/** These only look or draw, and their answer depends on the moment, so a repeat is run again. */
const REPEATABLE = ['point_at', 'vision_query'];

/** One turn's tool calls. After a cancellation or a drop the same call can come again, and must act only once. */
export class Calls {
  /** Whether the model may not know that its calls were run. */
  mayReturn = false;
  readonly #results = new Map<string, ToolResult>();
  readonly #inherited: Map<string, ToolResult>;
  #count = 0;

  constructor(lastTurn?: Calls) {
    this.#inherited = lastTurn?.mayReturn ? lastTurn.#results : new Map();
  }

  /** Has core run a call, unless it already has. */
  async *run({ id, name, args }: ToolCall, signal: AbortSignal): AsyncGenerator<ReplyPart, FunctionResponse> {
    if (++this.#count > MAX_CALLS) {
      throw failure(
        'gemini_tool_loop',
        'Gemini kept calling tools and gave no answer.',
        'Ask in other words.',
      );
    }
    const key = JSON.stringify([name, args], withSortedKeys);
    const inherited = this.#inherited.get(key);
    let result =
      this.#results.get(key) ?? (inherited && !('error' in inherited.output) ? inherited : undefined);
    if (!result) {
      const answered = defer<ToolResult>();
      const answer = (given: ToolResult) => {
        if (!REPEATABLE.includes(name)) this.#results.set(key, given);
        answered.resolve(given);
      };
      yield { type: 'call', name, args, answer };
      result = await untilAborted(answered.promise, signal);
    }
    const { output } = result;
    return { id, name, response: 'error' in output ? output : { output }, parts: await resultParts(result) };
  }
}

/** The server writes an object's keys in any order. */
function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
