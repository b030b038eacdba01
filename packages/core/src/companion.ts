import type { Mode, Step } from '@screen-companion/config';
import type { Target } from '@screen-companion/pointing';
import type { SessionStarted, SessionStatus, SessionStopped } from '@screen-companion/session';
import type { CompanionEvent, TurnResult } from './events.ts';
import type { Attachment, Destination, ToolResult, Usage, View } from './ports/index.ts';

/** Where a walkthrough has got to. `index` equals the number of steps once it is finished. */
export interface WalkthroughState {
  steps: readonly Step[];
  index: number;
  /** The user has switched to another window. */
  paused: boolean;
}

/** What the user can say about a step. */
export type StepCommand = 'next' | 'back' | 'repeat' | 'skip';

/** How to enter a mode. */
export interface Activation {
  goal?: string;
  /** The user also asks for the screen to be watched, if the mode is one that watches. */
  watch?: boolean;
  /** Only applies the mode: it says nothing, asks for no goal and plays no steps. */
  quiet?: boolean;
}

/** A session's status, with what the companion adds to it. */
export interface CompanionStatus extends SessionStatus {
  engine: string;
  mode: Mode | null;
  goal: string | null;
  watching: boolean;
  handsFree: boolean;
  walkthrough: WalkthroughState | null;
  attachments: string[];
  /** What this session has used, or else the last. */
  usage: Usage;
}

/**
 * Sees, hears, answers and points. Whatever captures or sends needs a session (`no_session`). A new turn interrupts
 * the one before. A failed turn emits `error`, returns to idle and rejects; a cancelled one resolves.
 */
export interface Companion {
  /** Subscribes to every event, and returns the function that unsubscribes. */
  on(listener: (event: CompanionEvent) => void): () => void;
  status(): CompanionStatus;
  /** What the engine was last given in this session. */
  readonly lastView: View | undefined;

  /** The destinations that still need the user's yes. A turn fails with `consent_required` while there are any. */
  unapproved(): Destination[];
  /** Records the user's yes. Only the user's own interface may call it. */
  approve(destinations: readonly Destination[]): void;
  start(options: { consent: boolean; ttlSecs?: number }): SessionStarted;
  /** Ends the session, and with it all capture, listening and sending. */
  stop(reason?: string): SessionStopped;

  /** One turn, typed or from a recording at `HEARING_RATE`. */
  ask(question: string | Float32Array, options?: { signal?: AbortSignal }): Promise<TurnResult>;
  /** Key down. Listens until `release`, or with `untilSilence` until the user stops talking. Repeats join the turn. */
  listen(options?: { untilSilence?: boolean }): Promise<TurnResult>;
  /** Key up. */
  release(): void;
  /** Ends the turn, silences it and withdraws the pointer. */
  cancel(): void;
  /** Listens whenever it is not answering. */
  setHandsFree(on: boolean): void;

  /** Enters a mode by its name or alias, or as given, and resolves once it has said so. Asks for a missing goal. */
  activate(mode: string | Mode, options?: Activation): Promise<void>;
  deactivate(): void;
  /** Starts or stops looking at the screen between turns. For the user to call, never a model. */
  setWatching(on: boolean): void;
  /** Plays a walkthrough and watches the screen until it ends. Resolves with whether the user finished it. */
  guide(steps: readonly Step[], options?: { from?: number }): Promise<boolean>;
  step(command: StepCommand): void;

  /** Lets the model read this text until the session ends or it is detached. */
  attach(attachment: Attachment): void;
  detach(name: string): void;
  /** Cancels one delegated task, or all. */
  cancelWork(id?: number): void;

  /** Reads and masks the screen now. */
  look(signal?: AbortSignal): Promise<View>;
  /** Finds a control by its name or a description, and shows nothing. */
  find(description: string, signal?: AbortSignal): Promise<Target | undefined>;
  /** Speaks a line, as a turn of its own. */
  say(text: string): Promise<TurnResult>;
  /** Points, as a turn of its own. `x` and `y` are an estimate from 0 to 1000. No target means not found. */
  pointAt(request: {
    label: string;
    x?: number;
    y?: number;
    screen?: number;
    say?: string;
  }): Promise<TurnResult>;
  /** The tools that may be called now. */
  toolNames(): string[];
  /** Calls a tool through the same gate as a model does. */
  callTool(name: string, args: unknown): Promise<ToolResult>;

  /** Stops the session and waits for what is being written. */
  close(): Promise<void>;
}
