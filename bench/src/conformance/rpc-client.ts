import { testRig } from '@screen-companion/core/testing';
import { openWorkspace } from '@screen-companion/node/workspace';
import { companionMethods, connectRpc } from '@screen-companion/rpc';
import type { Fields, Surroundings } from './area.ts';

const INVALID_PARAMS = -32602;

/** Calls a real server over a real workspace. An error comes back as `{ error, field }`. */
export function rpcClient({
  fixtures,
  home,
}: Surroundings): (method: string, params: Fields) => Promise<Fields> {
  const { companion } = testRig({ startMs: fixtures.t0_ms });
  let answer = '';
  const server = connectRpc(
    companionMethods({ companion, ...openWorkspace(home) }),
    companion,
    (text, kind) => {
      if (kind === 'response') answer = text;
    },
  );
  return async (method, params) => {
    await server.receive(JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }));
    const { result, error } = JSON.parse(answer);
    if (!error) return result;
    return {
      error: error.code === INVALID_PARAMS ? 'invalid_params' : error.message,
      field: error.data.field,
    };
  };
}
