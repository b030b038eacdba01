interface Part {
  text?: string;
  inlineData?: { data: string };
}

interface Content {
  turns: { role: string; parts: Part[] }[];
  turnComplete: boolean;
}

/** The fields of a message, in either direction, that a replay looks at. */
export interface Message {
  setup?: { model: string };
  clientContent?: Content;
  realtimeInput?: { audio?: object; video?: object; activityEnd?: object };
  toolResponse?: { functionResponses: { id: string; response: { output: unknown }; parts?: Part[] }[] };
  serverContent?: {
    modelTurn?: { parts: Part[] };
    inputTranscription?: { text: string };
    outputTranscription?: { text: string };
    interrupted?: boolean;
  };
  toolCall?: { functionCalls: { id: string; name: string; args: unknown }[] };
  usageMetadata?: { promptTokenCount?: number; responseTokenCount?: number; thoughtsTokenCount?: number };
}

/** One line of a recording. */
export type Entry =
  | { kind: 'message'; direction: 'sent' | 'received'; data: Message }
  | { kind: 'close'; code: number; reason: string };

/** The recorder wrote some names in snake_case, and cut audio in the middle of a sample. */
export function parseRecording(json: string): Entry[] {
  const named = json.replace(
    /"(client|realtime|tool)_([a-z])/g,
    (_, head, next) => `"${head}${next.toUpperCase()}`,
  );
  return JSON.parse(named, (key, value) => {
    if (key !== 'inlineData' || !value.mimeType?.startsWith('audio/')) return value;
    const bytes = Buffer.from(value.data, 'base64');
    return { ...value, data: bytes.toString('base64', 0, bytes.length - (bytes.length % 2)) };
  });
}

/** The messages that went one way, in order. */
export function messagesOf(entries: Entry[], direction: 'sent' | 'received'): Message[] {
  return entries.flatMap((entry) =>
    entry.kind === 'message' && entry.direction === direction ? entry.data : [],
  );
}
