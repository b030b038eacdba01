import { asCompanionError } from '@screen-companion/errors';
import type { Check as SystemCheck } from '@screen-companion/system';

/** One part, tried for real. */
export interface Check extends SystemCheck {
  /** This machine is not expected to have it, as a server has no microphone. */
  optional?: boolean;
}

/** Runs a trial that resolves with what it found, or throws. */
export async function attempt(part: string, trial: () => Promise<string> | string): Promise<Check> {
  try {
    return { part, ok: true, detail: await trial() };
  } catch (thrown) {
    const { problem, fix } = asCompanionError(thrown, 'check_failed', 'It failed');
    return { part, ok: false, detail: problem, fix };
  }
}
