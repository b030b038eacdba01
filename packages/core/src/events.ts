import type { Step } from '@screen-companion/config';
import type { HandoffEvent } from '@screen-companion/handoff';
import type { Target } from '@screen-companion/pointing';
import type { SessionEvent } from '@screen-companion/session';
import type { Usage } from './ports/index.ts';

/** How a turn ended. */
export interface TurnResult {
  /** Empty when nothing was heard. */
  transcript: string;
  responseText: string;
  /** The final target of each point, in order. */
  targets: Target[];
  handoffEvents: HandoffEvent[];
  cancelled: boolean;
  /** `see` is how long the screen took to read. The rest count from the end of the question. */
  timingsMs: {
    see?: number;
    hear?: number;
    firstText?: number;
    pointer?: number;
    firstSound?: number;
    total: number;
  };
}

/** What happens in a turn. Its text is redacted. */
export type TurnEvent =
  /** `user` asked; the `screen` changed; or the `companion` has a line of its own, such as a step. */
  | { type: 'turn_started'; by: 'user' | 'screen' | 'companion' }
  /** Loudness from 0 to 1. The first one says that the microphone is really open. */
  | { type: 'level'; level: number }
  /** The question has ended and the screen is not yet read. */
  | { type: 'still_reading' }
  /** `companion.lastView` is now what the engine was given. */
  | { type: 'seen' }
  /** All of the question so far. */
  | { type: 'transcript'; text: string }
  /** More of the reply, as Markdown. */
  | { type: 'text'; text: string }
  /** These words are being spoken from now, for this long. They follow the turn's earlier captions. */
  | { type: 'caption'; text: string; durationMs: number }
  /** A later event with the same `index` refines this one. */
  | { type: 'point'; index: number; target: Target }
  | { type: 'tool'; name: string; status: 'done' | 'refused' | 'failed' }
  | { type: 'handoff'; handoff: HandoffEvent }
  | { type: 'turn_ended'; result: TurnResult };

/** What can happen at any time. */
export type AmbientEvent =
  /** The pointer is withdrawn. */
  | { type: 'point_cleared' }
  | { type: 'mode'; mode: string | null; goal: string | null }
  | { type: 'watching'; on: boolean }
  | { type: 'hands_free'; on: boolean }
  /** A walkthrough begins. With no steps, it was left. */
  | { type: 'walkthrough'; steps: readonly Step[] }
  | { type: 'step'; index: number; status: 'started' | 'done' }
  | { type: 'saved'; what: 'note' | 'screenshot' | 'guide'; path: string }
  | { type: 'work'; id: number; task: string; status: 'started' | 'done' | 'failed' | 'cancelled' }
  | { type: 'attachments'; names: string[] }
  /** The session's total. */
  | { type: 'usage'; usage: Usage }
  /** Something failed and the conversation goes on. */
  | { type: 'warning'; code: string; message: string }
  /** Something failed and ended the turn. */
  | { type: 'error'; code: string; message: string };

/** Everything that a companion reports. `turnId` is `null` outside a turn. */
export type CompanionEvent = (SessionEvent | TurnEvent | AmbientEvent) & { turnId: number | null };
