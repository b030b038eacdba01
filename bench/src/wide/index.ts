import { rm } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { commandTimings } from './commands.ts';
import { makeInputs } from './inputs.ts';
import { libraryTimings } from './library.ts';
import { mcpTimings, rpcTimings } from './servers.ts';
import { webTimings } from './web.ts';

const INTERFACES = {
  cli: commandTimings,
  import: libraryTimings,
  rpc: rpcTimings,
  mcp: mcpTimings,
  web: webTimings,
};

/** `wide [--json] [--seed N] [INTERFACE…]`: every feature through every interface, on small and large inputs. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: 'boolean' }, seed: { type: 'string' } },
  });
  const inputs = await makeInputs(Number(values.seed ?? Date.now() % 1e6));
  if (!values.json)
    console.log(
      '| Interface | What | Input | Cold (ms) | Warm (ms) | Stall (ms) |\n| --- | --- | --- | --- | --- | --- |',
    );
  try {
    for (const [name, timings] of Object.entries(INTERFACES)) {
      if (positionals.length > 0 && !positionals.includes(name)) continue;
      for await (const timing of timings(inputs)) {
        const { what, input, cold_ms, warm_ms = '', stall_ms = '' } = timing;
        console.log(
          values.json
            ? JSON.stringify(timing)
            : `| ${[timing.interface, `\`${what}\``, input, cold_ms, warm_ms, stall_ms].join(' | ')} |`,
        );
      }
    }
  } finally {
    await rm(inputs.folder, { recursive: true });
  }
}
