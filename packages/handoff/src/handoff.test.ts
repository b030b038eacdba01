import { expect, it } from 'vitest';
import { createHandoffQueue, matchHandoffs, safeLink, storedItemSchema } from './index.ts';

const event = {
  provider: 'slack',
  account_id: 'work',
  event_kind: 'dm',
  entity_id: '1',
  timestamp: '2026-01-05T10:00:00Z',
};

it('makes a pending item of an event, without its raw payload', () => {
  const item = createHandoffQueue().ingest({
    ...event,
    sender_name: 'Ops',
    title: null,
    raw_payload: { seq: 1 },
  });
  expect(item).toStrictEqual({
    id: 'slack:work:dm:1',
    provider: 'slack',
    accountId: 'work',
    eventKind: 'dm',
    entityId: '1',
    timestamp: event.timestamp,
    senderName: 'Ops',
    requiresAttention: false,
    status: 'pending',
  });
  expect(storedItemSchema.parse({ ...event, id: item.id, sender_name: 'Ops', status: 'pending' })).toEqual(
    item,
  );
});

it('keeps the newest 500, and moves a repeated item to the front', () => {
  const queue = createHandoffQueue();
  for (let id = 1; id <= 502; id++) queue.ingest({ ...event, entity_id: `${id}` });
  queue.ingest({ ...event, entity_id: '9' });
  const ids = queue.list().map((item) => item.entityId);
  expect([ids.length, ids[0], ids[1], ids.at(-1)]).toEqual([500, '9', '502', '3']);
  expect(createHandoffQueue(queue.list()).list()).toEqual(queue.list());
  expect([queue.remove('slack:work:dm:9'), queue.remove('slack:work:dm:9')]).toEqual([true, false]);
});

it.each([
  [{ ...event, timestamp: undefined }, 'timestamp must be given'],
  [{ ...event, colour: 'red' }, '"colour" is not a field'],
  [{ ...event, snippet: 'x'.repeat(20_001) }, 'snippet must be at most 20000'],
  [null, 'must be an object'],
])('refuses bad event %#, naming the field', (bad, message) => {
  expect(() => createHandoffQueue().ingest(bad)).toThrow(message);
});

it.each([
  ["Your email is unread, and so is SLACK's.", ['slack', 'gmail']],
  ['Join the Google Meet.', ['google-meet']],
  ['The slack-bot sent emails about the Google meeting.', []],
  ['It came on Discord.', []],
])('hands off "%s" to the queued providers that it names as whole words', (text, providers) => {
  const queue = createHandoffQueue();
  for (const provider of ['Slack', 'gmail', 'google-meet']) queue.ingest({ ...event, provider });
  expect(matchHandoffs(text, queue.list()).map(({ provider }) => provider)).toEqual(providers);
});

it('gives a link only with a safe scheme and no disguised host', () => {
  const safe = ['https://example.com/a', 'slack://open?team=1'];
  expect(safe.map(safeLink)).toEqual(safe);
  const unsafe = [
    ' Java\nScript:alert(1)',
    'data:text/html,x',
    'file:///a',
    '/a',
    'https://a.example@b.example',
    undefined,
  ];
  expect(unsafe.filter(safeLink)).toEqual([]);
});
