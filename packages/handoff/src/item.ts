import * as z from 'zod/mini';

/** Something in a connected app that waits for the user. */
export interface HandoffItem {
  /** Provider, account, kind and entity, joined by colons. */
  id: string;
  provider: string;
  accountId: string;
  eventKind: string;
  entityId: string;
  timestamp: string;
  threadId?: string;
  title?: string;
  snippet?: string;
  senderName?: string;
  senderHandle?: string;
  /** As the app gave it. Open it only through `safeLink`. */
  deepLink?: string;
  requiresAttention: boolean;
  status: 'pending';
}

/** Past any real id, name or title. With the queue's length, these two bound its memory. */
const MAX_LINE_CHARS = 2000;
const MAX_SNIPPET_CHARS = 20_000;

function fields(lineChars: number, snippetChars: number) {
  const line = z.string().check(z.maxLength(lineChars));
  const required = line.check(z.trim(), z.minLength(1));
  return {
    provider: required,
    account_id: required,
    event_kind: required,
    entity_id: required,
    timestamp: required,
    thread_id: z.nullish(line),
    title: z.nullish(line),
    snippet: z.nullish(z.string().check(z.maxLength(snippetChars))),
    sender_name: z.nullish(line),
    sender_handle: z.nullish(line),
    deep_link: z.nullish(line),
    requires_attention: z.nullish(z.boolean()),
  };
}

/** What a connected app sends, in snake_case. `raw_payload` is accepted and never kept. */
export const handoffEventSchema = /* @__PURE__ */ (() =>
  z.strictObject({ ...fields(MAX_LINE_CHARS, MAX_SNIPPET_CHARS), raw_payload: z.optional(z.unknown()) }))();

/** The item that an event stands for. */
export function itemOf(event: z.infer<typeof handoffEventSchema>, id?: string): HandoffItem {
  return {
    id: id ?? [event.provider, event.account_id, event.event_kind, event.entity_id].join(':'),
    provider: event.provider,
    accountId: event.account_id,
    eventKind: event.event_kind,
    entityId: event.entity_id,
    timestamp: event.timestamp,
    ...(event.thread_id && { threadId: event.thread_id }),
    ...(event.title && { title: event.title }),
    ...(event.snippet && { snippet: event.snippet }),
    ...(event.sender_name && { senderName: event.sender_name }),
    ...(event.sender_handle && { senderHandle: event.sender_handle }),
    ...(event.deep_link && { deepLink: event.deep_link }),
    requiresAttention: event.requires_attention ?? false,
    status: 'pending',
  };
}

/** Reads back an item that was stored in snake_case. It has no length limits, as redaction can lengthen text. */
export const storedItemSchema = /* @__PURE__ */ (() =>
  z.pipe(
    z.object({ id: z.string(), ...fields(Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY) }),
    z.transform((stored) => itemOf(stored, stored.id)),
  ))();
