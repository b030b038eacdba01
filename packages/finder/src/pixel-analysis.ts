import type { Box, Point, Scene } from '@screen-companion/pointing';

/** Something known by its look alone, such as an icon. */
export interface Drawn {
  /** What to call it: "The menu icon". */
  name: string;
  box: Box;
}

/**
 * What only a scene's pixels can tell. `@screen-companion/finder/shapes` provides it. Each method gives nothing
 * when it is unsure, or when the scene has no pixels.
 */
export interface Shapes {
  /** The button or field whose outline closely surrounds some text. */
  controlAround(scene: Scene, text: Box): { box: Box; role: 'button' | 'field' } | undefined;
  /** The field under a label or to its right. Without `expected`, only one that plainly belongs to the label. */
  fieldFor(scene: Scene, label: Box, expected: boolean): Box | undefined;
  /** The dialog or menu that floats over the rest of the screen and holds a control. When `expected`, it needs no shadow. */
  popupAround(scene: Scene, control: Box, expected: boolean): Box | undefined;
  /** Everything that looks like what a lower-case phrase names: "cart", "search bar", "image". */
  named(scene: Scene, phrase: string): Drawn[];
  /** The series that an ordinal counts along, given its noun: "result", "article". */
  series(scene: Scene, noun: string): Drawn[];
  /** The icon at a point. */
  iconAt(scene: Scene, point: Point): Drawn | undefined;
}

/** A screen, and the means to look at its pixels. */
export interface Sighted {
  scene: Scene;
  shapes?: Shapes;
}
