import type { ChatMessage } from '@screen-companion/core';
import type { JSONValue, ModelMessage } from 'ai';

/** A message in the SDK's shape. */
export function toModelMessage(message: ChatMessage): ModelMessage {
  switch (message.role) {
    case 'user': {
      const text = message.content.filter((part) => typeof part === 'string').join('\n\n');
      const images = message.content.flatMap((part) =>
        typeof part === 'string'
          ? []
          : [{ type: 'image' as const, image: part.bytes, mediaType: part.mediaType }],
      );
      // A model with no vision may take only a plain string.
      return { role: 'user', content: images.length > 0 ? [...images, { type: 'text', text }] : text };
    }
    case 'assistant': {
      const calls = message.calls.map(({ id, name, args }) => ({
        type: 'tool-call' as const,
        toolCallId: id,
        toolName: name,
        input: typeof args === 'object' && args ? args : {},
      }));
      return {
        role: 'assistant',
        content: calls.length > 0 ? [{ type: 'text', text: message.text }, ...calls] : message.text,
      };
    }
    case 'tool': {
      const output = { type: 'json' as const, value: message.output as JSONValue };
      return {
        role: 'tool',
        content: [{ type: 'tool-result', toolCallId: message.call.id, toolName: message.call.name, output }],
      };
    }
  }
}
