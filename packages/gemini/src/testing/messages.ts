import * as z from 'zod/mini';
import { Refusal, refusalSaying } from './closes.ts';

const VOICES =
  'Zephyr Puck Charon Kore Fenrir Leda Orus Aoede Callirrhoe Autonoe Enceladus Iapetus Umbriel Algieba Despina Erinome Algenib Rasalgethi Laomedeia Achernar Alnilam Schedar Gacrux Pulcherrima Achird Zubenelgenubi Vindemiatrix Sadachbia Sadaltager Sulafat';

/** An object whose fields may each be missing, and that has no others. */
const fields = <Shape extends z.core.$ZodShape>(shape: Shape) => z.partial(z.strictObject(shape));

const empty = z.strictObject({});
const int64 = z.union([z.int(), z.string().check(z.regex(/^\d+$/))]);
const blob = z.strictObject({ mimeType: z.string(), data: z.base64() });
const part = z.union([
  z.strictObject({ text: z.string().check(z.minLength(1)) }),
  z.strictObject({ inlineData: blob }),
]);
const content = z.strictObject({
  role: z.enum(['user', 'model']),
  parts: z.array(part).check(z.minLength(1)),
});

const parameters: z.ZodMiniType = z.lazy(() =>
  fields({
    type: z.enum(['STRING', 'NUMBER', 'INTEGER', 'BOOLEAN', 'ARRAY', 'OBJECT']),
    title: z.string(),
    description: z.string(),
    format: z.string(),
    pattern: z.string(),
    nullable: z.boolean(),
    default: z.unknown(),
    enum: z.array(z.string()),
    minimum: z.number(),
    maximum: z.number(),
    minLength: int64,
    maxLength: int64,
    minItems: int64,
    maxItems: int64,
    items: parameters,
    anyOf: z.array(parameters),
    properties: z.record(z.string(), parameters),
    required: z.array(z.string()),
  }),
);

const declaration = z.strictObject({
  name: z.string().check(z.regex(/^[A-Za-z_][\w.:-]{0,127}$/)),
  description: z.optional(z.string()),
  behavior: z.enum(['BLOCKING', 'NON_BLOCKING']),
  parameters: z.optional(parameters),
});

const setup = fields({
  model: z.string(),
  generationConfig: fields({
    responseModalities: z.tuple([z.literal('AUDIO')]),
    mediaResolution: z.enum(['MEDIA_RESOLUTION_LOW', 'MEDIA_RESOLUTION_MEDIUM', 'MEDIA_RESOLUTION_HIGH']),
    temperature: z.number(),
    maxOutputTokens: z.int(),
    speechConfig: fields({
      languageCode: z.string(),
      voiceConfig: fields({ prebuiltVoiceConfig: fields({ voiceName: z.string() }) }),
    }),
    thinkingConfig: z.never(),
    enableAffectiveDialog: z.never(),
  }),
  systemInstruction: fields({ role: z.string(), parts: z.array(z.strictObject({ text: z.string() })) }),
  tools: z.array(fields({ functionDeclarations: z.array(declaration) })),
  inputAudioTranscription: empty,
  outputAudioTranscription: empty,
  realtimeInputConfig: fields({
    automaticActivityDetection: fields({ disabled: z.boolean() }),
    activityHandling: z.enum(['START_OF_ACTIVITY_INTERRUPTS', 'NO_INTERRUPTION']),
    turnCoverage: z.enum([
      'TURN_INCLUDES_ONLY_ACTIVITY',
      'TURN_INCLUDES_ALL_INPUT',
      'TURN_INCLUDES_AUDIO_ACTIVITY_AND_ALL_VIDEO',
    ]),
  }),
  sessionResumption: fields({ handle: z.string() }),
  contextWindowCompression: fields({ triggerTokens: int64, slidingWindow: fields({ targetTokens: int64 }) }),
  historyConfig: fields({ initialHistoryInClientContent: z.boolean() }),
});

const functionResponse = z.strictObject({
  id: z.string(),
  name: z.string(),
  response: z.record(z.string(), z.unknown()),
  parts: z.optional(z.array(z.strictObject({ inlineData: blob }))),
  scheduling: z.optional(z.enum(['SILENT', 'WHEN_IDLE', 'INTERRUPT'])),
});

const clientMessage = fields({
  setup,
  clientContent: fields({ turns: z.array(content), turnComplete: z.boolean() }),
  realtimeInput: fields({
    activityStart: empty,
    activityEnd: empty,
    audio: blob,
    video: blob,
    text: z.string(),
    audioStreamEnd: z.boolean(),
    mediaChunks: z.unknown(),
  }),
  toolResponse: z.strictObject({ functionResponses: z.array(functionResponse) }),
  contextUpdate: z.never(),
});

/** A message from a client, as it is on the wire. */
export type ClientMessage = z.infer<typeof clientMessage>;

/** The first message of a connection. */
export type Setup = z.infer<typeof setup>;

/** Throws a {@link Refusal} for a message that is wrong whatever came before it. */
export function parseMessage(json: string): ClientMessage {
  const result = clientMessage.safeParse(parseJson(json));
  if (!result.success) throw refusalFor(result.error.issues);
  const message = result.data;
  if (Object.keys(message).length !== 1) throw new Refusal('A message has exactly one top-level field.');
  if (message.realtimeInput?.mediaChunks !== undefined) {
    throw refusalSaying('realtime_input.media_chunks is deprecated. Use audio, video, or text instead.');
  }
  const voice = message.setup?.generationConfig?.speechConfig?.voiceConfig?.prebuiltVoiceConfig?.voiceName;
  if (voice !== undefined && !VOICES.split(' ').includes(voice)) {
    throw refusalSaying(
      `Requested voice api_name '${voice}' is not available for model ${message.setup?.model}`,
    );
  }
  return message;
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal('A message is JSON.');
  }
}

function refusalFor([issue]: z.core.$ZodIssue[]): Refusal {
  const path = issue?.path.join('.');
  if (issue?.code !== 'unrecognized_keys') return new Refusal(`${path} is not valid (${issue?.code}).`);
  return refusalSaying(
    `Invalid JSON payload received. Unknown name "${issue.keys[0]}" at '${path}': Cannot find field.`,
  );
}
