import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import * as z from 'zod/mini';
import { checkedImage } from './blobs.ts';
import { CLOSES, Refusal } from './closes.ts';
import type { Shared } from './live-connection.ts';
import type { ReceivedImage } from './script.ts';
import { TOKENS } from './session.ts';

const PATH = /^\/v1beta\/models\/([^/:]+):generateContent$/;
const MODELS = ['gemini-3.8-flash', 'gemini-3.5-flash-lite'];

/** What one `generateContent` call held. */
export interface HttpRequest {
  model: string;
  text: string;
  images: readonly ReceivedImage[];
  /** Whether it asked for search grounding. */
  searches: boolean;
}

const quotaDetails = (quotaId: string, retryDelay: string) => [
  { '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: [{ quotaId }] },
  { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay },
];
const exhausted = { code: 429, status: 'RESOURCE_EXHAUSTED', message: CLOSES.quota.reason };

const ERRORS = {
  bad_key: { code: 400, status: 'INVALID_ARGUMENT', message: CLOSES.badKey.reason },
  bad_argument: { code: 400, status: 'INVALID_ARGUMENT', message: CLOSES.invalidArgument.reason },
  region: { code: 400, status: 'FAILED_PRECONDITION', message: CLOSES.region.reason },
  forbidden: { code: 403, status: 'PERMISSION_DENIED', message: 'The caller does not have permission' },
  unknown_model: {
    code: 404,
    status: 'NOT_FOUND',
    message: 'The model is not found for API version v1beta.',
  },
  rate_limit: { ...exhausted, details: quotaDetails('GenerateRequestsPerMinutePerProjectPerModel', '0.1s') },
  daily_quota: { ...exhausted, details: quotaDetails('GenerateRequestsPerDayPerProjectPerModel', '1s') },
  free_key_search: exhausted,
  overloaded: {
    code: 503,
    status: 'UNAVAILABLE',
    message: 'The model is overloaded. Please try again later.',
  },
};

/** A failure, a reply with nothing in it, or no reply at all. */
export type HttpFault = keyof typeof ERRORS | 'no_candidates' | 'no_parts' | 'hang';

/** The model's text (which may be fenced, cut or out of range), with any sources; or a fault. */
export type HttpReply =
  string | { text: string; sources: readonly { title: string; url: string }[] } | { fault: HttpFault };

const content = z.strictObject({
  role: z.optional(z.enum(['user', 'model'])),
  parts: z.array(
    z.strictObject({
      text: z.optional(z.string()),
      inlineData: z.optional(z.strictObject({ mimeType: z.string(), data: z.base64() })),
    }),
  ),
});

const bodySchema = z.strictObject({
  contents: z.array(content),
  systemInstruction: z.optional(content),
  tools: z.optional(z.array(z.strictObject({ googleSearch: z.strictObject({}) }))),
  generationConfig: z.optional(
    z.strictObject({
      responseMimeType: z.optional(z.string()),
      thinkingConfig: z.optional(z.strictObject({ thinkingLevel: z.enum(['LOW', 'MEDIUM', 'HIGH']) })),
    }),
  ),
});

/** Answers one plain HTTP request, and records it in `requests`. */
export async function serveHttp(
  incoming: IncomingMessage,
  response: ServerResponse,
  shared: Shared,
  requests: HttpRequest[],
): Promise<void> {
  const send = (status: number, body: object) => {
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  };
  const fail = (name: keyof typeof ERRORS) => send(ERRORS[name].code, { error: ERRORS[name] });

  const model = PATH.exec(incoming.url ?? '')?.[1];
  if (incoming.method !== 'POST' || !model) return send(404, {});
  if (incoming.headers['x-goog-api-key'] !== shared.apiKey) return fail('bad_key');
  if (!MODELS.includes(model)) return fail('unknown_model');
  try {
    const request = requestOf(model, await json(incoming).catch(() => undefined), shared);
    requests.push(request);
    const reply = (await shared.options.generate?.(request)) ?? 'Okay.';
    if (typeof reply === 'string') return send(200, answerTo(request, reply, []));
    if ('text' in reply) return send(200, answerTo(request, reply.text, reply.sources));
    if (reply.fault === 'no_candidates') return send(200, { promptFeedback: { blockReason: 'OTHER' } });
    if (reply.fault === 'no_parts')
      return send(200, { candidates: [{ content: {}, finishReason: 'SAFETY' }] });
    if (reply.fault !== 'hang') fail(reply.fault);
  } catch (thrown) {
    if (thrown instanceof Refusal) shared.refusals.push(thrown.message);
    else shared.scriptErrors.push(thrown);
    fail('bad_argument');
  }
}

function requestOf(model: string, data: unknown, { options }: Shared): HttpRequest {
  const body = bodySchema.safeParse(data);
  if (!body.success) throw new Refusal(`generateContent: ${z.prettifyError(body.error)}`);
  const parts = body.data.contents.flatMap((each) => each.parts);
  return {
    model,
    text: parts.flatMap(({ text }) => text ?? []).join('\n'),
    images: parts.flatMap(({ inlineData }) =>
      inlineData ? checkedImage(inlineData, options.anyImageBytes) : [],
    ),
    searches: Boolean(body.data.tools?.length),
  };
}

function answerTo(
  request: HttpRequest,
  text: string,
  sources: readonly { title: string; url: string }[],
): object {
  const groundingMetadata = sources.length > 0 && {
    webSearchQueries: [request.text],
    groundingChunks: sources.map(({ title, url }) => ({ web: { title, uri: url } })),
  };
  const candidate = { content: { role: 'model', parts: [{ text }] }, finishReason: 'STOP' };
  return {
    candidates: [groundingMetadata ? { ...candidate, groundingMetadata } : candidate],
    usageMetadata: {
      promptTokenCount:
        Math.ceil(request.text.length * TOKENS.perChar) + request.images.length * TOKENS.perImage,
      candidatesTokenCount: Math.ceil(text.length * TOKENS.perChar),
    },
  };
}
