import type { Area, Fields } from '../area.ts';
import { expectEqual, expectFields } from '../expect.ts';
import { rpcClient } from '../rpc-client.ts';

interface Call {
  method: string;
  params: Fields;
}

/** The five `companion_*` methods, over JSON-RPC. */
export const rpc: Area<Call & { before?: Call[] }, Fields> = {
  async check({ before = [], method, params }, expected, surroundings) {
    const call = rpcClient(surroundings);
    for (const earlier of before) expectFields(await call(earlier.method, earlier.params), {});
    (expected.error ? expectFields : expectEqual)(await call(method, params), expected);
    if (method === 'companion_config_set')
      expectEqual(await rpcClient(surroundings)('companion_config_get', {}), expected, 'saved');
  },
  ours: {
    'config-get': (upstream) => ({ ...upstream, hotkey: 'ctrl+meta' }),
    'config-set': () => ({
      hotkey: 'alt+f9',
      activation_mode: 'tap',
      ttl_secs: 600,
      capture_screen: false,
      include_app_context: false,
    }),
    'config-set-then-start': (upstream) => ({ ...upstream, expires_at_ms: 1_780_000_600_000 }),
  },
};
