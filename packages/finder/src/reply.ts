import {
  centerOf,
  distanceTo,
  type Scene,
  type ScreenElement,
  type Target,
  targetAt,
} from '@screen-companion/pointing';
import { cheapest } from './narrow.ts';
import { type Finding, targetOf } from './search.ts';
import { quoted, regionOf, whereabouts } from './wording.ts';

/** What to say, and where to point while saying it. */
export interface Answer {
  text: string;
  target?: Target;
  /** The question was beyond the finder, so the host may add how to connect a model. */
  needsModel?: boolean;
}

/** A Copy button lies within this many desktop units of what it copies. */
const COPY_REACH = 200;

/** Says some words, and then that `what` is beyond the finder. */
export const needsModel = (text: string, what: string): Answer => ({
  text: `${text} ${what} needs a model.`,
  needsModel: true,
});

/** Points at a whole element. */
export function pointAt({ text, box, source }: ScreenElement, { screen }: Scene): Target {
  return targetAt(quoted(text), screen, box, source);
}

/** Says where the one match is, or how to reach it, or that there are several. `own` is the user's own screen. */
export function located({ scene, candidates }: Finding, own?: Scene): Answer {
  const [first, second] = candidates;
  const name = quoted(first.name);
  if (second) {
    const places = [first, second].map(({ box }) => whereabouts(box, first.name, scene));
    const detail =
      candidates.length === 2 && places[0] !== places[1] ? `: one ${places.join(', and one ')}` : '';
    const count = ['two', 'three', 'four'][candidates.length - 2] ?? candidates.length;
    const advice = 'Ask for the first or the second, or say what it is next to.';
    return { text: `There are ${count} matches for ${name.replace(/^The /, 'the ')}${detail}. ${advice}` };
  }
  const away = first.label?.element.scrolledOut;
  if (away)
    return { text: `${name} is out of view. Scroll ${away === 'above' ? 'up' : 'down'} to reach it.` };
  const subject = first.role === 'field' && first.label ? `The ${name} field` : name;
  return {
    text: `${subject} is ${whereabouts(first.box, first.name, scene)}${scene === own ? '' : ', on your other screen'}.`,
    target: targetOf({ ...first, name }, scene),
  };
}

/** Says that a secret is hidden, and shows its Copy button, or else the secret's place. */
export function hidden(secret: ScreenElement, scene: Scene): Answer {
  const distance = ({ box }: ScreenElement) => distanceTo(secret.box, centerOf(box));
  const copies = scene.elements.filter(
    (element) => /^\W*copy\b/i.test(element.text) && distance(element) < COPY_REACH,
  );
  const [copy] = cheapest(copies, distance);
  const place = copy
    ? `Copy is ${whereabouts(copy.box, 'Copy', scene)}`
    : `It is ${regionOf(secret.box, scene)}`;
  return {
    text: `That is a secret, so it is hidden from me. ${place}.`,
    target: pointAt(copy ?? secret, scene),
  };
}
