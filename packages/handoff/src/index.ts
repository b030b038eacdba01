export { type HandoffItem, handoffEventSchema, storedItemSchema } from './item.ts';
export { safeLink } from './link.ts';
export { type HandoffEvent, matchHandoffs } from './match.ts';
export { createHandoffQueue, type HandoffQueue, MAX_QUEUE_ITEMS } from './queue.ts';
