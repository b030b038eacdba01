import type { Sound, ToolCall } from '@screen-companion/core';
import * as z from 'zod/mini';
import { type Bill, billSchema } from '../cost.ts';
import { soundOf } from '../media.ts';

/** What the server says about the reply in progress. Nothing in it names a turn. */
export type ReplyEvent =
  | { type: 'heard'; text: string }
  | { type: 'begun' }
  | { type: 'text'; text: string }
  | { type: 'sound'; sound: Sound }
  | { type: 'calls'; calls: ToolCall[] }
  | { type: 'calls_cancelled'; ids: string[] }
  | { type: 'interrupted' }
  | { type: 'generated' }
  | { type: 'complete'; reason?: string };

/** One thing that a server message says. */
export type ServerEvent =
  | ReplyEvent
  | { type: 'ready' }
  | { type: 'bill'; bill: Bill }
  | { type: 'handle'; handle: string }
  | { type: 'go_away' };

/** A field that is missing or malformed costs only itself, and not the rest of its message. */
const field = <T extends z.ZodMiniType>(schema: T) => z.catch(z.optional(schema), undefined);

const messageSchema = /* @__PURE__ */ (() => {
  const transcript = field(z.object({ text: z.string() }));
  const part = z.object({ inlineData: field(z.object({ mimeType: z.string(), data: z.string() })) });
  const call = z.object({ id: z.string(), name: z.string(), args: z.optional(z.unknown()) });
  return z.object({
    setupComplete: field(z.object({})),
    serverContent: field(
      z.object({
        inputTranscription: transcript,
        outputTranscription: transcript,
        modelTurn: field(z.object({ parts: z.array(part) })),
        interrupted: field(z.boolean()),
        generationComplete: field(z.boolean()),
        turnComplete: field(z.boolean()),
        turnCompleteReason: field(z.string()),
      }),
    ),
    toolCall: field(z.object({ functionCalls: z.array(call) })),
    toolCallCancellation: field(z.object({ ids: z.array(z.string()) })),
    usageMetadata: field(billSchema),
    sessionResumptionUpdate: field(z.object({ newHandle: z.string(), resumable: z.literal(true) })),
    goAway: field(z.object({})),
  });
})();

type Message = z.infer<typeof messageSchema>;

/** What one message says, in the order to act on it. One that cannot be read says nothing. */
export function serverEvents(json: string): ServerEvent[] {
  try {
    return [...eventsOf(messageSchema.parse(JSON.parse(json)))];
  } catch {
    return [];
  }
}

function* eventsOf(message: Message): Generator<ServerEvent> {
  const { serverContent: content, toolCall, toolCallCancellation, sessionResumptionUpdate: update } = message;
  if (message.setupComplete) yield { type: 'ready' };
  if (content?.inputTranscription) yield { type: 'heard', text: content.inputTranscription.text };
  else if (content) yield { type: 'begun' };
  if (content?.outputTranscription?.text) yield { type: 'text', text: content.outputTranscription.text };
  for (const { inlineData } of content?.modelTurn?.parts ?? []) {
    const sound = inlineData?.mimeType.startsWith('audio/pcm') ? soundOf(inlineData) : undefined;
    if (sound?.samples.length) yield { type: 'sound', sound };
  }
  if (toolCall?.functionCalls.length) {
    const calls = toolCall.functionCalls.map(({ id, name, args }) => ({ id, name, args: args ?? {} }));
    yield { type: 'calls', calls };
  }
  if (toolCallCancellation) yield { type: 'calls_cancelled', ids: toolCallCancellation.ids };
  if (content?.interrupted) yield { type: 'interrupted' };
  if (content?.generationComplete) yield { type: 'generated' };
  if (message.usageMetadata) yield { type: 'bill', bill: message.usageMetadata };
  if (content?.turnComplete) yield { type: 'complete', reason: content.turnCompleteReason };
  if (update?.newHandle) yield { type: 'handle', handle: update.newHandle };
  if (message.goAway) yield { type: 'go_away' };
}
