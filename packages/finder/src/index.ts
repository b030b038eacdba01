import { centerOf, matchName, type Scene, type Target } from '@screen-companion/pointing';
import type { Shapes } from './pixel-analysis.ts';

export type { Shapes };

const OPENING =
  /^(?:where(?:'s| is| are)|how do i|click(?: on)?|find|show me)\s+(?:the\s+)?|(?:\s+button)?[?.]*$/gi;

/** The control that a name or a description means, if exactly one does. */
export function findTarget(
  description: string,
  scenes: readonly Scene[],
  _options: { shapes?: Shapes } = {},
): Target | undefined {
  for (const scene of scenes) {
    const match = matchName(description.replace(OPENING, ''), scene);
    if (match.status !== 'found') continue;
    const { x, y } = centerOf(match.box);
    const { screen } = scene;
    return {
      label: match.element.text,
      screenIndex: screen.index,
      x: x - screen.x,
      y: y - screen.y,
      absoluteX: x,
      absoluteY: y,
      box: match.box,
      source: match.element.source,
    };
  }
  return undefined;
}

/** Answers a question from what is on the screens. */
export function answer(
  question: string,
  scenes: readonly Scene[],
  options: { shapes?: Shapes } = {},
): { text: string; target?: Target } {
  const target = findTarget(question, scenes, options);
  return target ? { text: `${target.label} is here.`, target } : { text: "I don't see that on the screen." };
}
