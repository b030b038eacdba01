import { activationPayload } from '@screen-companion/config';
import { codeOf } from '@screen-companion/errors';
import * as z from 'zod/mini';
import type { Activations } from '../activation.ts';
import type { Modes } from '../modes.ts';
import { optional, requiredText } from './parameters.ts';
import { type OwnTool, ownTool } from './tool.ts';

/** The tools that enter, change and leave a mode. `toolNames` gives what may be called at that moment. */
export function modeTools(modes: Modes, activations: Activations, toolNames: () => string[]): OwnTool[] {
  async function enter(name: string, goal: string | undefined): Promise<object> {
    const mode = await modes.find(name).catch((thrown) => {
      if (codeOf(thrown) !== 'unknown_mode') throw thrown;
    });
    if (!mode) {
      const names = (await modes.known()).map((known) => known.name);
      return {
        error: 'unknown_mode',
        available_modes: names,
        hint: 'Ask the user which of these they mean.',
      };
    }
    if (modes.lacksGoal(mode, goal)) {
      const hint =
        'Ask the user what they are trying to do, then call activate_screen_companion with it as the goal.';
      return { error: 'goal_required', hint };
    }
    activations.enterForModel(mode, goal);
    return activationPayload(mode, modes.active?.goal, toolNames());
  }

  const mode = requiredText("The mode's name or alias.");
  return [
    ownTool({
      name: 'activate_screen_companion',
      description:
        'Enters a mode that the user asks for. Say its activation_message, then follow its instructions.',
      parameters: z.object({
        mode,
        goal: optional(z.string(), "What the user is trying to do, in the user's words."),
      }),
      always: true,
      run: (args) => enter(args.mode, args.goal),
    }),
    ownTool({
      name: 'deactivate_screen_companion',
      description: 'Leaves the current mode, when the user says that they have finished with it.',
      parameters: z.object({}),
      always: true,
      run: () => ({ status: 'deactivated', exited_mode: activations.leave(), tools_restored: true }),
    }),
    ownTool({
      name: 'switch_mode',
      description: 'Changes to another mode, keeping the goal and the conversation.',
      parameters: z.object({ mode }),
      always: true,
      run: (args) => enter(args.mode, modes.active?.goal),
    }),
  ];
}
