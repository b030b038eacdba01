import type { Step } from '@screen-companion/config';
import { checkSteps } from './steps.ts';

const KEY = 'screen-companion:walkthrough';
const VERSION = 1;

/** How far a walkthrough had got when its page was left. */
export interface Progress {
  steps: readonly Step[];
  index: number;
  /** The user's last click was on the step's control, or they had sent a form. */
  acted: boolean;
  muted: boolean;
}

/** Gives the tab's storage. Even that throws where the user has blocked it. */
type Shelf = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Stores progress or, with none, removes it. Where storage is blocked or full, a walkthrough lasts for one page. */
export function saveProgress(progress: Progress | undefined, shelf: Shelf = () => sessionStorage): void {
  try {
    shelf().removeItem(KEY);
    if (progress) shelf().setItem(KEY, JSON.stringify({ version: VERSION, ...progress }));
  } catch {}
}

/** What was stored, unless it is damaged or of another version. */
export function loadProgress(shelf: Shelf = () => sessionStorage): Progress | undefined {
  try {
    const { version, steps, index, acted, muted } = JSON.parse(shelf().getItem(KEY) ?? '{}');
    if (version !== VERSION || !Number.isInteger(index) || !steps[index]) return undefined;
    checkSteps(steps);
    return { steps, index, acted: acted === true, muted: muted === true };
  } catch {
    return undefined;
  }
}

/**
 * Where to go on, on a new page. A step that waits for text to appear is judged there as usual. A click that led to
 * the page ends a step that waits for nothing, or for text that the page does not have.
 */
export function resumed(
  { steps, index, acted }: Progress,
  shows: (text: string) => boolean,
): Pick<Progress, 'steps' | 'index'> {
  const step = steps[index];
  const { gone, ...rest } = step?.doneWhen ?? {};
  if (!step || !acted || (gone && shows(gone))) return { steps, index };
  if (!rest.visible && !rest.title) return { steps, index: index + 1 };
  return { steps: steps.with(index, { ...step, doneWhen: rest }), index };
}
