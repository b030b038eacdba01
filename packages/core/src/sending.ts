import { badInput, type CompanionError, failure } from '@screen-companion/errors';
import { announce, type Context } from './context.ts';
import type { CompanionOptions } from './options.ts';
import type { Destination, Usage } from './ports/index.ts';

/** A session that has sent nothing. */
export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, costUsd: 0 };

/** The destinations of a companion's ports that the user has not agreed to, each once. */
export function unapprovedOf({ engine, voice, locator, search, consents }: CompanionOptions): Destination[] {
  const all = [
    ...engine.destinations,
    ...[voice, locator, search].flatMap((port) => port?.destination ?? []),
  ];
  return all.filter(({ id }, at) => !consents?.has(id) && all.findIndex((other) => other.id === id) === at);
}

/** Decides whether anything may be sent, from consent and what the session has cost. */
export interface Sending {
  readonly usage: Usage;
  bill(usage: Usage): void;
  /** False too when the consents cannot be read. */
  readonly allowed: boolean;
  /** Throws the reason why nothing may be sent now, if that is so. */
  require(): void;
}

/** The meter of one session. */
export function createSending(context: Context): Sending {
  let usage = NO_USAGE;

  function overLimit(): CompanionError | undefined {
    const { freeKey, spendingLimitUsd } = context.settings();
    if (freeKey || usage.costUsd === 0 || usage.costUsd < spendingLimitUsd) return undefined;
    return failure(
      'spending_limit',
      `This session has reached its spending limit of $${spendingLimitUsd}, so nothing more is sent.`,
      'Raise spending_limit_usd in the settings, or if your key is free, set free_key to true.',
    );
  }

  function requireAllowed(): void {
    const names = unapprovedOf(context.ports).map(({ name }) => name);
    if (names.length > 0) {
      const problem = `Nothing was sent, because you have not agreed to share your screen with ${names.join(' or ')}.`;
      throw badInput('consent_required', problem, 'Agree in the panel or the terminal, or pass --yes.');
    }
    const over = overLimit();
    if (over) throw over;
  }

  return {
    get usage() {
      return usage;
    },
    bill({ inputTokens, outputTokens, costUsd }) {
      const wasOver = overLimit();
      usage = {
        inputTokens: usage.inputTokens + inputTokens,
        outputTokens: usage.outputTokens + outputTokens,
        costUsd: usage.costUsd + costUsd,
      };
      // The last bill can come as the engine closes, after the session.
      context.events.emit({ type: 'usage', usage, turnId: null });
      const over = overLimit();
      if (over && !wasOver) announce(context, { type: 'warning', code: over.code, message: over.message });
    },
    get allowed() {
      try {
        requireAllowed();
        return true;
      } catch {
        return false;
      }
    },
    require: requireAllowed,
  };
}
