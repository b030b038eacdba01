import type { Box, Scene } from '@screen-companion/pointing';

/** What can be learnt from a scene's pixels. `@screen-companion/finder/shapes` provides it. */
export interface Shapes {
  /** The outline or fill that closely surrounds some text, as a button's or a field's does. */
  frameAround(scene: Scene, text: Box): Box | undefined;
}
