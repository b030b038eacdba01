import type { Close } from './closes.ts';
import type { HttpReply, HttpRequest } from './http.ts';
import type { ClientMessage, Setup } from './messages.ts';
import type { ReceivedTurn, Script } from './script.ts';

/** Each fault holds from when it is set until it is unset. A script injects those of a single reply. */
export interface Faults {
  /** Answers the upgrade with this HTTP status. */
  upgradeStatus?: number;
  /** Closes instead of completing a setup. */
  closeAtSetup?: Close;
  /** Delays `setupComplete`. With `Infinity` it never comes. */
  setupDelayMs?: number;
  /** Refuses every handle: at once, or only when the resumed session is asked something. */
  handles?: 'refused' | 'fail_later';
  /** Takes questions and sends nothing at all. */
  silent?: boolean;
  /** Sends more of a reply after it was interrupted, both before and after saying so. */
  oldAudio?: boolean;
  /** Refuses realtime text inside an activity, as some models do. */
  refuseTextInActivity?: boolean;
  /** How long a session lasts that has video and no compression. Default: two minutes. */
  uncompressedLimitMs?: number;
}

/** How the server behaves. All but `apiKey` can be changed while it runs, through `server.options`. */
export interface GeminiServerOptions {
  /** The one key that it accepts, besides any `auth_tokens/…` once. Default: a made-up one. */
  apiKey?: string;
  /** Default: says "Okay." */
  reply?: Script;
  /** The transcript of a spoken question, with '' for none. Default: "What is this?" */
  hear?: string | ((audio: Float32Array) => string | Promise<string>);
  /** Answers `generateContent`. Default: "Okay." */
  generate?: (request: HttpRequest) => HttpReply | Promise<HttpReply>;
  /** Holds `turnComplete` until the speech would have played, as Google does. Default: false. */
  waitsForPlayback?: boolean;
  /** Accepts pictures whose bytes are not of their type, such as a fake codec's. Default: false. */
  anyImageBytes?: boolean;
  /** With false, `turns` and each connection's `messages` stay empty, for a long run. Default: true. */
  records?: boolean;
}

/** What one socket was sent. */
export interface ConnectionRecord {
  url: string;
  userAgent?: string;
  setup?: Setup;
  /** Whether its handle was accepted. */
  resumed: boolean;
  /** Everything after `setup` that broke no rule. */
  messages: ClientMessage[];
  open: boolean;
}

/** A running server, with a record of all that it has received. */
export interface GeminiServer {
  readonly baseUrl: string;
  readonly apiKey: string;
  readonly options: GeminiServerOptions;
  readonly faults: Faults;
  readonly connections: readonly ConnectionRecord[];
  readonly turns: readonly ReceivedTurn[];
  readonly requests: readonly HttpRequest[];
  /** Each rule of the protocol that a client broke. A correct client leaves it empty. */
  readonly refusals: readonly string[];
  /** Closes every open connection. Default: the socket is cut. */
  drop(close?: Close): void;
  /** Warns every open connection, and closes those that are still open after this long. Default: 50 s. */
  goAway(timeLeftMs?: number): void;
  /** Sends any message on every open connection. A string goes as it is. */
  send(message: object | string): void;
  /** Stops the server, and rejects with the first error that a script threw. */
  close(): Promise<void>;
}
