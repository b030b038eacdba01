import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { JSONRPCClient } from 'json-rpc-2.0';
import { timed } from '../row.ts';
import type { Inputs } from './inputs.ts';
import { CLI, coldAndWarm, environmentFor, type Timing } from './timing.ts';

const EVENT = {
  provider: 'slack',
  account_id: 'a',
  event_kind: 'dm',
  entity_id: '1',
  timestamp: '2027-01-01T00:00:00Z',
};
const QUICK_METHODS = {
  companion_config_get: {},
  companion_config_set: { ttl_secs: 600 },
  companion_list_modes: {},
  companion_activate_mode: { mode: 'pair-debug', goal: 'a crash' },
  companion_deactivate_mode: {},
  companion_cancel: {},
  ingest_event: EVENT,
  list_queue: {},
  companion_stop_session: {},
};

/** Each method of `serve`. The first call includes starting the process. */
export async function* rpcTimings({ screens, workspaces }: Inputs): AsyncGenerator<Timing> {
  for (const [at, screen] of screens.entries()) {
    const workspace = workspaces[at];
    const child = spawn(process.execPath, [CLI, 'serve', '--image', screen.file], {
      env: environmentFor((workspace ?? workspaces[0])?.home ?? ''),
    });
    const client = new JSONRPCClient((request) => void child.stdin.write(`${JSON.stringify(request)}\n`));
    createInterface(child.stdout).on('line', (line) => client.receive(JSON.parse(line)));
    const time = async (what: string, input: string, params: object) => ({
      interface: 'RPC',
      what,
      input,
      ...(await coldAndWarm(() => client.request(what, params))),
    });

    const status = await time('companion_status', 'with start-up', {});
    if (at === 0) yield status;
    await client.request('companion_start_session', { consent: true });
    yield time('companion_text_turn', [screen.name, workspace?.name].filter(Boolean).join(', '), {
      text: `Where is ${screen.label}?`,
    });
    for (const [method, params] of workspace ? Object.entries(QUICK_METHODS) : [])
      yield time(method, workspace?.name ?? '', params);
    child.stdin.end();
    await once(child, 'exit');
  }
}

/** Each MCP tool but `guide`, which waits for the user. */
export async function* mcpTimings({ folder, screens }: Inputs): AsyncGenerator<Timing> {
  for (const [at, { name, file, label }] of screens.entries()) {
    const client = new Client({ name: 'bench', version: '1' });
    const transport = new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'mcp', '--yes', '--image', file],
      env: environmentFor(join(folder, 'empty')),
    });
    const connectMs = Math.round(await timed(() => client.connect(transport)));
    if (at === 0) yield { interface: 'MCP', what: 'initialize', input: 'with start-up', cold_ms: connectMs };
    const calls = {
      look_at_screen: {},
      find_on_screen: { label },
      point_at: { label },
      ...(at === 0 && { say: { text: 'Hello.' } }),
    };
    for (const [tool, args] of Object.entries(calls)) {
      const call = async () => {
        const result = await client.callTool({ name: tool, arguments: args });
        if (result.isError) throw new Error(`${tool} failed: ${JSON.stringify(result.content)}`);
      };
      yield { interface: 'MCP', what: tool, input: name, ...(await coldAndWarm(call)) };
    }
    await client.close();
  }
}
