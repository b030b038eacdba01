declare const redacted: unique symbol;

/** Text that has been through a {@link Redactor}. Engines and stores take no other kind. */
export type SafeText = string & { readonly [redacted]: true };

/** What stands in a secret's place. */
export const HIDDEN = '[hidden secret]';

/** A line on a screen. Its box may be in any units, so long as all lines share them. */
export interface PlacedLine {
  text: string;
  box: { x: number; y: number; width: number; height: number };
  /** False for OCR, which misreads most keys slightly. */
  exact: boolean;
}

/** The characters of `text` from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

/** One set of secret rules, for running text and for screens. */
export interface Redactor {
  /** Replaces each secret with {@link HIDDEN}, in time linear in the text. Redacting twice changes nothing. */
  redact(text: string): SafeText;
  /** The secrets of each line, in order and apart. Layout counts: a label above or beside, a key that wraps. */
  findOnScreen(lines: readonly PlacedLine[]): Span[][];
}
