import { type Box, centerOf, contains, distanceTo, type Point } from './geometry.ts';
import { boxOfSpan, findRuns, isLabelBreak, lineHeightOf } from './match-runs.ts';
import { LIKENESS, wordsOf } from './match-words.ts';
import type { Scene, ScreenElement } from './scene.ts';

/** An element, or the words of it that matched. */
export interface Place {
  element: ScreenElement;
  box: Box;
}

/** What a name turned out to mean. `exact` is false for a near spelling, or for some words of a longer label. */
export type NameMatch =
  | ({ status: 'found'; exact: boolean } & Place)
  | { status: 'ambiguous'; candidates: Place[] }
  | { status: 'not_found' };

interface Candidate extends Place {
  exact: boolean;
  /** How poor a match it is, as the desktop units of distance from an estimate that would be as bad. */
  flaw: number;
}

/** Beyond this many desktop units from the estimate, a loose match is more likely something else. */
const LOOSE_REACH = 120;

const FLAWS = { partOfLabel: 45, unlike: 150, heading: 20, plainText: 10, scrolledOut: 1e6 };

/** No label is longer, so a longer name is a passage, and matching it would only cost time. */
const MAX_NAME_WORDS = 60;

function candidatesFor(name: string, elements: readonly ScreenElement[]): Candidate[] {
  const wanted = wordsOf(name).slice(0, MAX_NAME_WORDS);
  return elements.flatMap((element) => {
    const { text, role, box, scrolledOut } = element;
    const flaw =
      (role === 'text' || role === 'image' ? FLAWS.plainText : 0) +
      (role === 'heading' || role === 'dialog' || role === 'menu' ? FLAWS.heading : 0) +
      (scrolledOut ? FLAWS.scrolledOut : 0);
    // A name such as "+" has no words.
    if (wanted.length === 0) return text && text === name.trim() ? [{ element, box, exact: true, flaw }] : [];
    const words = wordsOf(text);
    return findRuns(wanted, words).map(({ first, last, likeness }) => {
      const whole =
        isLabelBreak(element, words[first - 1], words[first]) &&
        isLabelBreak(element, words[last], words[last + 1]);
      return {
        element,
        box:
          last - first + 1 === words.length
            ? box
            : boxOfSpan(element, words[first]?.start ?? 0, words[last]?.end ?? 0),
        exact: whole && likeness >= LIKENESS.misread,
        flaw: flaw + (whole ? 0 : FLAWS.partOfLabel) + (1 - likeness) * FLAWS.unlike,
      };
    });
  });
}

/** Of some places, those in the front menu or dialog; failing that, in the front window; failing that, all. */
export function frontmost<T extends { box: Box }>(places: readonly T[], scene: Scene): readonly T[] {
  const layers = (role: string) =>
    scene.elements.filter((element) => element.role === role).map(({ box }) => box);
  // A menu bar has the role of a menu, but lies in front of nothing.
  const menus = layers('menu').filter(({ width, height }) => width < height * 8);
  for (const layer of [scene.front ?? [], layers('dialog'), menus].flat().reverse()) {
    const inside = places.filter(({ box }) => contains(layer, centerOf(box)));
    if (inside.length > 0) return inside;
  }
  return places;
}

function least(candidates: readonly Candidate[], cost: (candidate: Candidate) => number): Candidate[] {
  const lowest = candidates.reduce((low, candidate) => Math.min(low, cost(candidate)), Infinity);
  return candidates.filter((candidate) => cost(candidate) === lowest);
}

/**
 * Finds the element that has a name, allowing for misreading and mishearing. A whole label beats words in a sentence,
 * and a control beats text. Of equals it takes the nearest to `near`, or else the one in front.
 */
export function matchName(name: string, scene: Scene, { near }: { near?: Point } = {}): NameMatch {
  const all = candidatesFor(name, scene.elements);
  const best = near
    ? least(
        all.filter(({ exact, box }) => exact || distanceTo(box, near) <= LOOSE_REACH),
        ({ box, flaw }) => (contains(box, near) ? flaw - LOOSE_REACH : flaw + distanceTo(box, near)),
      ).slice(0, 1)
    : frontmost(
        least(all, ({ flaw }) => flaw),
        scene,
      );
  const [first] = best;
  if (!first) return { status: 'not_found' };
  // A control and the text inside it are one thing.
  if (best.every(({ box }) => contains(first.box, centerOf(box)))) {
    return { status: 'found', element: first.element, box: first.box, exact: first.exact };
  }
  return { status: 'ambiguous', candidates: best.map(({ element, box }) => ({ element, box })) };
}

/** Whether some text is in view, as whole words. It may wrap over lines, and OCR may have misread it a little. */
export function showsText(text: string, elements: readonly ScreenElement[]): boolean {
  const wanted = wordsOf(text);
  const shown = elements.filter(({ scrolledOut }) => !scrolledOut);
  if (wanted.length === 0)
    return text.trim() !== '' && shown.some((element) => element.text.includes(text.trim()));
  const lines = shown.map((element) => wordsOf(`${element.text} ${element.value ?? ''}`));
  const letters = wanted.reduce((sum, { key }) => sum + key.length, 0);
  return shown.some(({ box, source }, index) => {
    const own = lines[index] ?? [];
    const words = [...own];
    for (let next = index + 1, above = box; words.length < own.length + wanted.length - 1; next++) {
      const below = shown[next]?.box;
      if (!below || !wrapsTo(above, below)) break;
      words.push(...(lines[next] ?? []));
      above = below;
    }
    // A short word that is one slip from the text is usually another word: "Save" is not "Saved".
    const floor = source !== 'ocr' ? LIKENESS.same : letters < 10 ? LIKENESS.misread : LIKENESS.misspelt;
    return findRuns(wanted, words).some(({ likeness }) => likeness >= floor);
  });
}

function wrapsTo(above: Box, below: Box): boolean {
  const drop = below.y - above.y;
  return (
    drop > 0 &&
    drop < lineHeightOf(above) * 1.7 &&
    below.x < above.x + above.width &&
    above.x < below.x + below.width
  );
}
