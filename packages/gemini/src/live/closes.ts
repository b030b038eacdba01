import type { CompanionError } from '@screen-companion/errors';
import type { Endpoint } from '../endpoint.ts';
import { keyNotAllowed, lastingProblem, requestRefused, unavailable } from '../problems.ts';

/** The close code for a message that the server will not take. */
const INVALID_DATA = 1007;

/** Why a connection ended, and what could follow it. */
export interface Ending {
  error: CompanionError;
  /** `stop`: nothing would work. `refused`: what we sent was at fault. `fresh`: the session is gone. */
  next: 'stop' | 'refused' | 'fresh' | 'resume';
}

/** Judges a close by its reason first, since Google uses one code for many things. `reason` holds no key. */
export function endingOf(code: number, reason: string, { host, model }: Endpoint): Ending {
  const lasting = lastingProblem(reason, model);
  if (lasting) return { error: lasting, next: 'stop' };
  if (/server response: 40[13]/.test(reason)) return { error: keyNotAllowed(reason), next: 'stop' };
  if (code === INVALID_DATA || /invalid argument|Invalid JSON|Precondition check/i.test(reason)) {
    return { error: requestRefused(reason), next: 'refused' };
  }
  const error = unavailable(host, reason || `closed with code ${code}`);
  return { error, next: /session not found|entity was not found/i.test(reason) ? 'fresh' : 'resume' };
}
