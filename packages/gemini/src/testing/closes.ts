/** A WebSocket close. */
export interface Close {
  code: number;
  reason: string;
}

/** The ways in which Google is known to close a Live connection. */
export const CLOSES = {
  badKey: { code: 1007, reason: 'API key not valid. Please pass a valid API key.' },
  expiredKey: { code: 1007, reason: 'API key expired. Please renew the API key.' },
  noKey: {
    code: 1008,
    reason:
      "Method doesn't allow unregistered callers (callers without established identity). Please use API Key.",
  },
  unknownModel: {
    code: 1008,
    reason:
      'models/unknown is not found for API version v1beta, or is not supported for bidiGenerateContent.',
  },
  quota: {
    code: 1011,
    reason: 'You exceeded your current quota, please check your plan and billing details.',
  },
  noCredit: { code: 1011, reason: 'Your prepayment credits are depleted.' },
  denied: { code: 1008, reason: 'Your project has been denied access. Please contact support.' },
  region: { code: 1007, reason: 'User location is not supported for the API use.' },
  invalidArgument: { code: 1007, reason: 'Request contains an invalid argument.' },
  precondition: { code: 1007, reason: 'Precondition check failed.' },
  sessionNotFound: { code: 1008, reason: 'BidiGenerateContent session not found' },
  entityNotFound: { code: 1008, reason: 'Requested entity was not found.' },
  goAway: {
    code: 1008,
    reason:
      'Connection aborted because the client failed to close the connection after receiving a GoAway signal',
  },
  aborted: { code: 1008, reason: 'The operation was aborted.' },
  notImplemented: { code: 1008, reason: 'Operation is not implemented, or supported, or enabled.' },
  internal: { code: 1011, reason: 'Internal error encountered.' },
  deadline: { code: 1011, reason: 'Deadline expired before operation could complete.' },
  normal: { code: 1000, reason: '' },
  /** The socket is cut, with no close frame. */
  cut: { code: 1006, reason: '' },
} as const satisfies Record<string, Close>;

/** Thrown where a client breaks a rule. `rule` says which, since Google's own reason seldom does. */
export class Refusal extends Error {
  constructor(
    rule: string,
    readonly close: Close = CLOSES.invalidArgument,
  ) {
    super(rule);
  }
}

/** A refusal in which Google does say what is wrong. */
export function refusalSaying(reason: string): Refusal {
  return new Refusal(reason, { code: CLOSES.invalidArgument.code, reason });
}
