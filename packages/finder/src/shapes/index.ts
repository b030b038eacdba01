import type { Scene } from '@screen-companion/pointing';
import type { Drawn, Shapes } from '../pixel-analysis.ts';
import { controlAround, fieldFor, popupAround } from './frames.ts';
import { iconAt, iconsNamed } from './icons.ts';
import { addressBar, pictures, results, searchBars } from './landmarks.ts';

const LANDMARKS: readonly (readonly [RegExp, (scene: Scene) => Drawn[]])[] = [
  [/\b(?:address|url|location) bar$|^url$/, addressBar],
  [/\bsearch (?:\w+ )?(?:bar|box|field|input)$/, searchBars],
  [/^(?:(?:full|size|sized|largest|enlarged) )*(?:image|picture|photo|thumbnail)(?: result)?$/, pictures],
  [/^(?:search )?result$|^link$/, results],
];

function named(scene: Scene, phrase: string): Drawn[] {
  const find = LANDMARKS.find(([pattern]) => pattern.test(phrase))?.[1];
  return find ? find(scene) : iconsNamed(scene, phrase);
}

/** Finds fields, buttons, pop-ups, pictures and common icons in a scene's masked pixels. It keeps nothing between calls. */
export const shapes: Shapes = { controlAround, fieldFor, popupAround, named, iconAt };
