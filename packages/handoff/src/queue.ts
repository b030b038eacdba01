import { badInput } from '@screen-companion/errors';
import type * as z from 'zod/mini';
import { type HandoffItem, handoffEventSchema, itemOf } from './item.ts';

/** What connected apps have reported, newest first. */
export interface HandoffQueue {
  /** Takes an event in snake_case. It replaces an item with the same id. Throws `invalid_params`. */
  ingest(event: unknown): HandoffItem;
  list(): HandoffItem[];
  /** Whether there was such an item. */
  remove(id: string): boolean;
}

/** The oldest items make way past this, so an app that never stops sending cannot fill memory. */
export const MAX_QUEUE_ITEMS = 500;

function describe(issue: z.core.$ZodIssue): string {
  const field = issue.path.join('.');
  if (issue.code === 'unrecognized_keys')
    return `${JSON.stringify(issue.keys[0])} is not a field of an event`;
  if (issue.code === 'too_big') return `${field} must be at most ${issue.maximum} characters`;
  if (!field) return 'it must be an object';
  return `${field} must be ${field === 'requires_attention' ? 'true or false' : 'given, as text'}`;
}

/** A queue that starts with `items`, newest first as `list` gives them. Of two with one id, the newer is kept. */
export function createHandoffQueue(items: readonly HandoffItem[] = []): HandoffQueue {
  const oldestFirst = new Map<string, HandoffItem>();
  function add(item: HandoffItem): HandoffItem {
    oldestFirst.delete(item.id);
    oldestFirst.set(item.id, item);
    const [oldest = ''] = oldestFirst.keys();
    if (oldestFirst.size > MAX_QUEUE_ITEMS) oldestFirst.delete(oldest);
    return item;
  }
  items.toReversed().forEach(add);

  return {
    ingest(event) {
      const parsed = handoffEventSchema.safeParse(event);
      if (parsed.success) return add(itemOf(parsed.data));
      throw badInput(
        'invalid_params',
        `The event was not queued: ${parsed.error.issues.map(describe).join('; ')}.`,
      );
    },
    list: () => [...oldestFirst.values()].reverse(),
    remove: (id) => oldestFirst.delete(id),
  };
}
