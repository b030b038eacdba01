import type { Box, Size } from '@screen-companion/pointing';

/** A box on whole pixels. */
export type Area = Box<'image'>;

/** One byte for each pixel, row by row. */
export interface Grey extends Size {
  data: Uint8Array;
}

/** The recogniser gives one step for this many columns. */
export const STEP_WIDTH = 8;
/** The sides of the detector's input must be multiples of this. */
export const DETECTOR_STRIDE = 32;

/** What the recogniser saw at each step along a line. */
export interface Steps {
  /** The likeliest character; empty between characters. */
  characters: string[];
  /** How likely that character is. */
  chances: Float32Array;
  /** How likely a space is. */
  spaces: Float32Array;
}

/** The two networks, which run in a child process. */
export interface TextModels {
  loadDetector(): Promise<void>;
  loadRecognizer(): Promise<void>;
  /** For each pixel, from 0 to 255: how surely it lies along the middle of a line. */
  detect(sheet: Grey): Promise<Uint8Array>;
  recognize(strips: Grey[]): Promise<Steps[]>;
}
