import type { State } from './states.ts';

/** One side of an exchange. */
export interface ConversationTurn<Text extends string = string> {
  role: 'user' | 'assistant';
  content: Text;
  timestampMs: number;
}

/** A session as it begins. `expiresAtMs` is `null` when it has no time limit. */
export interface SessionStarted {
  sessionId: string;
  state: State;
  expiresAtMs: number | null;
}

/** Whether there was a session to stop, and why it ended. */
export interface SessionStopped {
  stopped: boolean;
  reason: string;
}

/** A session at one moment. With no session, its own fields are `null`. */
export interface SessionStatus {
  active: boolean;
  state: State;
  sessionId: string | null;
  startedAtMs: number | null;
  expiresAtMs: number | null;
  remainingMs: number | null;
  turnCount: number;
  /** The session's last failure. After expiry it is "session expired", once. */
  lastError: string | null;
}

/** What a session reports. The reason for an expiry is `ttl_expired`. */
export type SessionEvent =
  | { type: 'session_started'; sessionId: string; ttlSecs: number }
  | { type: 'state'; sessionId: string; state: State; previousState: State; message?: string }
  | { type: 'session_ended'; sessionId: string; reason: string; turnCount: number };
