import { ok } from 'node:assert/strict';
import { testMode } from '@screen-companion/core/testing';
import type { Area } from '../area.ts';
import { expectEqual } from '../expect.ts';
import { ADDED_TOOLS, hostRig } from '../host.ts';

const REFUSALS: unknown[] = ['not_allowed', 'unknown_tool'];

interface Input {
  allow_lists: string[][];
  then?: 'deactivate';
}

/** Whether a model's call gets past the gate, and whether the model was told of the tool. */
async function tryTool(name: string, input: Input) {
  const { companion, model } = hostRig({ replies: [[{ call: name, args: {} }], 'Done.'] });
  for (const tools_allow of input.allow_lists)
    await companion.activate(testMode('narrow', { tools_allow }), { quiet: true });
  if (input.then === 'deactivate') companion.deactivate();
  await companion.ask('Use a tool.');
  await companion.close();
  const result = model.requests.at(-1)?.messages.find((message) => message.role === 'tool');
  ok(result, `The call to ${name} was not answered.`);
  const offered = model.requests[0]?.tools.some((tool) => tool.name === name);
  return { offered, callable: !REFUSALS.includes(result.output.error) };
}

/** The scripted model calls each tool whatever it was told, as an engine that cannot update its tools would. */
export const toolGate: Area<Input, string[]> = {
  async check(input, expected, { fixtures }) {
    for (const name of new Set([...fixtures.host_tools, ...input.allow_lists.flat(), ...ADDED_TOOLS])) {
      const allowed = expected.includes(name) || ADDED_TOOLS.includes(name);
      expectEqual(await tryTool(name, input), { offered: allowed, callable: allowed }, name);
    }
  },
  ours: {
    'engine-cannot-update-its-tools': (upstream) =>
      upstream.filter((name) => !['vision_query', 'look_up_reference', 'open_url'].includes(name)),
  },
};
