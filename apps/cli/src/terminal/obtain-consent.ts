import { badInput } from '@screen-companion/errors';
import type { OpenedCompanion } from '@screen-companion/node';
import { tell } from './output.ts';
import { askYes, hasTerminal } from './prompt.ts';

/** Says what goes where, and gets a yes for each destination: from `--yes` for this run, or from the terminal for good. */
export async function obtainConsent(opened: OpenedCompanion, yes: boolean | undefined): Promise<void> {
  for (const destination of opened.unapproved()) {
    if (yes) tell(destination.disclosure);
    else if (!hasTerminal()) {
      const fix = 'Pass --yes to consent for this run, or run it once in a terminal.';
      throw badInput(
        'consent_required',
        `Nothing was captured or sent, because ${destination.name} needs your consent. ${destination.disclosure}`,
        fix,
      );
    } else if (!(await askYes(destination.disclosure))) {
      throw badInput(
        'consent_required',
        'Nothing was captured or sent.',
        'The engine on-device sends nothing anywhere.',
      );
    }
    opened.approve([destination], { remember: !yes });
  }
}
