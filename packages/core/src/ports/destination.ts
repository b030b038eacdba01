/** Somewhere outside this program that data would go. Nothing is sent to it without the user's consent. */
export interface Destination {
  /** What consent is remembered under, such as `gemini https://generativelanguage.googleapis.com`. */
  id: string;
  /** Such as "Google Gemini". */
  name: string;
  /** What goes there and what may be done with it, in sentences for the user. */
  disclosure: string;
}

/** What one request used. */
export interface Usage {
  inputTokens: number;
  outputTokens: number;
  /** An estimate; 0 for a model on this machine. */
  costUsd: number;
}
