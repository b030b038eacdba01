import { toSnakeCase } from '@screen-companion/core';
import { createHandoffQueue, matchHandoffs } from '@screen-companion/handoff';
import type { Area } from '../area.ts';
import { expectEqual } from '../expect.ts';

interface Input {
  text?: string;
  queue?: string[];
  ingested?: string[];
  keywords?: string[];
}

/** Which queued items a reply hands over to. */
export const handoff: Area<Input, unknown> = {
  check({ text = '', queue = [], ingested, keywords }, expected, { fixtures }) {
    const { ingest } = createHandoffQueue();
    const itemsOf = (providers: string[]) =>
      providers.map((provider, at) => ingest({ ...fixtures.event, provider, entity_id: String(at) }));

    if (ingested) return expectEqual(toSnakeCase(matchHandoffs(text, [ingest(fixtures.event)])), expected);
    if (keywords) {
      // The table is not public. With an item of every provider waiting, each keyword must select its own alone.
      const items = itemsOf([...keywords, ...(expected as { providers: string[] }).providers]);
      const selected = (keyword: string) => matchHandoffs(keyword, items).map(({ provider }) => provider);
      return expectEqual({ providers: keywords.map((keyword) => selected(keyword).join()) }, expected);
    }
    const items = itemsOf(queue);
    const events = matchHandoffs(text, items).map(({ provider, matchingItems }) => ({
      provider,
      items: matchingItems.map((item) => items.indexOf(item)),
    }));
    return expectEqual(events, expected);
  },
  ours: { 'two-word-keyword-inside-a-word': () => [] },
};
