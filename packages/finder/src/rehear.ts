import type { Scene } from '@screen-companion/pointing';
import { parseRequest } from './request.ts';
import { soundsOf, unlikeness } from './sounds.ts';

const OPENINGS = ['where is', 'show me', 'click', 'click on', 'find', 'can you find', 'how do i'];
const KINDS = ['button', 'link', 'tab', 'field', 'checkbox', 'menu', 'icon'];

/** How unlike an opening, a kind or a label the words heard may be. */
const MAX_UNLIKE_OPENING = 0.36;
const MAX_UNLIKE_KIND = 0.2;
const MAX_UNLIKE_LABEL = 0.24;

/** The best label must be this much more alike than the next. */
const CLEAR_LEAD = 0.06;

/** A longer question is more than an opening, a name and a kind. */
const MAX_WORDS = 10;
const MAX_LABEL_CHARS = 32;

/** The ways to read some words as an opening, a name and a kind: the sounds of each name, and the cost of the rest. */
function readingsOf(words: readonly string[]): Map<string, number> {
  const closest = (some: readonly string[], known: readonly string[]) =>
    Math.min(...known.map((one) => unlikeness(soundsOf(some.join(' ')), soundsOf(one))));
  const readings = new Map<string, number>();
  for (let start = 0; start <= 3 && start < words.length; start++) {
    const opening = start === 0 ? 0 : closest(words.slice(0, start), OPENINGS);
    // Whatever two or three words became of it, what goes on "the Save button" began "where is".
    const isFramed = start > 1 && words[start] === 'the' && KINDS.includes(words.at(-1) ?? '');
    if (opening > MAX_UNLIKE_OPENING && !isFramed) continue;
    const rest = words.slice(words[start] === 'the' ? start + 1 : start);
    const name = soundsOf(rest.join(' '));
    readings.set(name, opening / 5);
    // A kind can run into the name, as in "hometab", so it is cut off by sounds and not by words.
    for (const kind of KINDS.map(soundsOf)) {
      for (const length of [kind.length - 1, kind.length, kind.length + 1]) {
        const cost = unlikeness(name.slice(-length), kind);
        const shorter = name.slice(0, -length);
        if (cost <= MAX_UNLIKE_KIND)
          readings.set(shorter, Math.min((opening + cost) / 5, readings.get(shorter) ?? 1));
      }
    }
  }
  return readings;
}

/** The label that a short spoken question sounds as if it asks for, whatever words the recogniser made of it. */
export function rehear(question: string, scenes: readonly Scene[]): string | undefined {
  const words =
    question
      .toLowerCase()
      .replace(/^(?:(?:and|so|um|uh),? )+/, '')
      .match(/[a-z\d'’]+/g) ?? [];
  // A name that interfaces commonly use was heard right, and is simply not there.
  const isUsual = parseRequest(question).name.every(({ meaning }) => meaning !== undefined);
  if (words.length > MAX_WORDS || isUsual) return undefined;
  const readings = [...readingsOf(words)];
  const labels = new Map(
    scenes.flatMap(({ elements }) =>
      elements
        .filter(({ text, secret }) => !secret && text.length <= MAX_LABEL_CHARS)
        .map(({ text }) => [soundsOf(text), text] as const),
    ),
  );
  const [best, next] = [...labels]
    .map(([sounds, text]) => {
      const near = readings.filter(([name]) => name.length > 2 && Math.abs(name.length - sounds.length) <= 3);
      return { text, cost: Math.min(...near.map(([name, cost]) => cost + unlikeness(name, sounds))) };
    })
    .sort((a, b) => a.cost - b.cost);
  return best && best.cost <= MAX_UNLIKE_LABEL && (next?.cost ?? 1) - best.cost >= CLEAR_LEAD
    ? best.text
    : undefined;
}
