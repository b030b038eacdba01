import type { Shapes } from '../pixel-analysis.ts';

/** Finds the frames of controls in a scene's masked pixels. */
export const shapes: Shapes = { frameAround: () => undefined };
