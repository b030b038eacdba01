import { ok } from 'node:assert/strict';
import { openModes } from '@screen-companion/config/node';
import type { Area, Fields } from '../area.ts';
import { expectEqual, expectFields } from '../expect.ts';
import { ADDED_TOOLS, hostRig, installModes, type ToolCall } from '../host.ts';

/** The order of a model's tools means nothing. */
const sorted = (names: unknown, ...more: string[]) =>
  Array.isArray(names) ? [...names, ...more].sort() : names;

/** What the tools that enter and leave a mode give back. `partly` checks only the fields that are given. */
export const activation: Area<ToolCall & { before?: ToolCall[] }, Fields> = {
  async check({ before = [], tool, args }, { partly, ...expected }, surroundings) {
    const overlays = await installModes(surroundings);
    const { companion } = hostRig({ modes: openModes(surroundings.home) });
    for (const earlier of before) await companion.callTool(earlier.tool, earlier.args);
    const { output } = await companion.callTool(tool, args);
    await companion.close();

    // An error is only a label in these cases, and ours comes with a hint for the model.
    (partly || expected.error ? expectFields : expectEqual)(
      { ...output, effective_tools: sorted(output.effective_tools) },
      {
        ...expected,
        ...(expected.instructions === '<overlay>' && { instructions: overlays.get(expected.mode) }),
        ...(!partly && { effective_tools: sorted(expected.effective_tools, ...ADDED_TOOLS) }),
      },
    );
    const { activation_message: message, vision_hint: hint } = output;
    if (message) ok(!String(message).includes(String(hint)), 'The user would hear the hint for the model.');
  },
  ours: {
    // That the message leaves out the hint is checked at every activation.
    'push-payload': (upstream) => upstream,
    'by-cli-alias': () => ({
      partly: true,
      status: 'activated',
      mode: 'pair-read-paper',
      goal: /the method/,
      instructions: '<overlay>',
    }),
  },
};
