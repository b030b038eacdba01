import type { View } from '../ports/index.ts';

/** How people ask for a control. */
const ASKING = ['where is', 'where is the', 'click', 'click on the', 'show me', 'how do I', 'find', 'button'];
/** Anything longer is a sentence, which nobody repeats word for word. */
const MAX_LABEL_WORDS = 5;
/** More than a busy window has. With many more, some label would sound like anything. */
const MAX_LABELS = 300;

/** What someone who is looking at this screen is likely to say: its labels, and the usual ways to ask for one. */
export function likelyPhrases({ frames }: View): string[] {
  const labels = frames
    .flatMap(({ elements }) => elements)
    .filter(({ text, secret }) => !secret && text.split(/\s+/).length <= MAX_LABEL_WORDS)
    .map(({ text }) => text);
  return [...ASKING, ...[...new Set(labels)].slice(0, MAX_LABELS)];
}
