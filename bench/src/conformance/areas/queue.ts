import type { Area, Fields } from '../area.ts';
import { expectFields } from '../expect.ts';
import { rpcClient } from '../rpc-client.ts';

interface Input {
  ingest?: Fields[];
  ingest_entity_ids?: { from: number; to: number };
  omit?: string[];
}

/** `ingest_event` and `list_queue`, over JSON-RPC and the workspace's file. */
export const queue: Area<Input, Fields> = {
  async check({ ingest = [], ingest_entity_ids: ids, omit = [] }, expected, surroundings) {
    const call = rpcClient(surroundings);
    const numbered = ids
      ? Array.from({ length: ids.to - ids.from + 1 }, (_, at) => ({ entity_id: String(ids.from + at) }))
      : [];
    let item: Fields = {};
    for (const fields of [...ingest, ...numbered]) {
      const entries = Object.entries({ ...surroundings.fixtures.event, ...fields });
      item = await call('ingest_event', Object.fromEntries(entries.filter(([name]) => !omit.includes(name))));
    }
    const list = await call('list_queue', {});
    const items = list.items as Fields[];
    expectFields(
      {
        error: item.error,
        field: item.field,
        item,
        list,
        count: list.count,
        list_ids: items.map(({ id }) => id),
        first_title: items[0]?.title,
        first_entity_id: items[0]?.entity_id,
        last_entity_id: items.at(-1)?.entity_id,
      },
      expected,
    );
  },
};
