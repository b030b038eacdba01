import type { Sound } from '@screen-companion/core';
import type { Close } from './closes.ts';

/** A picture that the server was sent. */
export interface ReceivedImage {
  mimeType: string;
  bytes: Uint8Array;
}

/** What the model could know when it was asked to reply. */
export interface ReceivedTurn {
  kind: 'spoken' | 'typed';
  /** The last text part of a typed turn, or what `hear` made of a spoken one. */
  question: string;
  /** The text of the turn itself: a typed turn's parts, or the realtime text inside an activity. */
  text: string;
  /** All text in the session before the turn, oldest first, less what compression has dropped. */
  context: readonly { role: 'user' | 'model'; text: string }[];
  /** All text that came since the last question: the new end of `context`, and then `text`. */
  news: string;
  /** A typed turn sees only its own. A spoken one sees every picture since the last question. */
  images: readonly ReceivedImage[];
  /** At 16 kHz. Empty for a typed turn. */
  audio: Float32Array;
  /** The session's first instruction and tools, which resumption does not change. */
  instructions: string;
  tools: readonly string[];
  /** Its connection's place in `connections`. */
  connection: number;
}

/** What the client answered to a tool call. */
export interface ToolAnswer {
  /** `{ output }` or `{ error }`. */
  response: Record<string, unknown>;
  images: readonly ReceivedImage[];
}

/** What a script replies with. Once the reply is interrupted, nothing more is sent and no promise settles. */
export interface ScriptedModel {
  /** Sends words with their speech: the sound given, a tone as long as the words would take, or with `null` none. */
  say(text: string, sound?: Sound | null): void;
  wait(ms: number): Promise<void>;
  /** Calls a tool, declared or not, under a new id. */
  call(name: string, args?: unknown): Promise<ToolAnswer>;
  /** Calls several tools in one message. */
  callAll(calls: readonly { name: string; args?: unknown }[]): Promise<ToolAnswer[]>;
  /** Withdraws every call of this reply so far, answered or not. */
  cancelCalls(): void;
  /** Sends `generationComplete` now, so that what follows is late. */
  finishGenerating(): void;
  /** Sends `turnComplete` now, so that what follows is later still. */
  complete(reason?: string): void;
  /** Sends any message. A string goes as it is, JSON or not. */
  send(message: object | string): void;
  close(close: Close): void;
  /** Goes silent until interrupted. */
  hang(): Promise<never>;
}

/** Plays the model for one turn. A string that it returns is said. */
export type Script = (turn: ReceivedTurn, model: ScriptedModel) => unknown;
