import { distanceTo, findRuns, LIKENESS, type Scene, wordsOf } from '@screen-companion/pointing';
import { answerWhat, answerWhere } from './answer-named.ts';
import { type Intent, intentOf } from './intent.ts';
import { cheapest } from './narrow.ts';
import type { Sighted } from './pixel-analysis.ts';
import { headlines, type Passage, readDialog, readError, underMouse } from './read-out.ts';
import { rehear } from './rehear.ts';
import { type Answer, hidden, needsModel, pointAt } from './reply.ts';
import { MAX_QUESTION_CHARS } from './request.ts';
import { type FinderOptions, targetOf } from './search.ts';
import { keysOf } from './vocabulary.ts';
import { MAX_READ_CHARS, quoted, sentence } from './wording.ts';

const HEADLINES = 6;

function readAloud(
  what: string,
  read: (sighted: Sighted) => Passage | undefined,
  screens: readonly Sighted[],
): Answer {
  for (const sighted of screens) {
    const passage = read(sighted);
    if (!passage) continue;
    const text = sentence(`The ${what} says: ${quoted(passage.text, MAX_READ_CHARS)}`);
    return { text, target: pointAt(passage.element, sighted.scene) };
  }
  return { text: `I don't see any ${what} on the screen.` };
}

function answerThis(screens: readonly Sighted[]): Answer {
  const sighted = screens.find(({ scene: { mouse, screen } }) => mouse && distanceTo(screen, mouse) === 0);
  if (!sighted?.scene.mouse) return { text: "I can't tell where your mouse is. Ask for it by its name." };
  const { scene, shapes } = sighted;
  const element = underMouse(sighted);
  if (element?.secret) return hidden(element, scene);
  const icon = element && element.text.length > 1 ? undefined : shapes?.iconAt(scene, sighted.scene.mouse);
  if (icon) return { text: `That looks like ${icon.name.toLowerCase()}.`, target: targetOf(icon, scene) };
  if (!element) return needsModel('I see no text at your mouse.', 'Anything more');
  const text = quoted(element.text, MAX_READ_CHARS);
  return {
    text:
      element.role === 'text'
        ? sentence(`That says: ${text}`)
        : `That is the ${text} ${element.role.replace('_', ' ')}.`,
    target: pointAt(element, scene),
  };
}

/** In a language that the finder cannot parse, the longest label that the question holds word for word. */
function labelIn(question: string, scenes: readonly Scene[]): string | undefined {
  const words = wordsOf(question);
  const isHeld = (text: string) =>
    findRuns(wordsOf(text), words).some(({ likeness }) => likeness >= LIKENESS.misread);
  const held = scenes
    .flatMap(({ elements }) => elements)
    .filter(({ text }) => /\p{L}{2}/u.test(text) && isHeld(text));
  return cheapest(held, ({ text }) => -text.length)[0]?.text;
}

function answerTo(
  intent: Intent,
  question: string,
  scenes: readonly Scene[],
  options: FinderOptions,
): Answer {
  const screens = scenes.map((scene) => ({ scene, ...options }));
  switch (intent) {
    case 'find':
      return answerWhere(question, scenes, options);
    case 'value':
      return answerWhat(question, scenes, options);
    case 'this':
      return answerThis(screens);
    case 'error':
      return readAloud('error', readError, screens);
    case 'dialog':
      return readAloud('dialog', readDialog, screens);
    case 'screen': {
      const lines = screens
        .slice(0, 1)
        .flatMap((sighted) => headlines(sighted, HEADLINES).map((line) => quoted(line)));
      return {
        text:
          lines.length > 0
            ? sentence(`The screen shows: ${lines.join('; ')}`)
            : 'I see no text on the screen.',
      };
    }
    case 'foreign': {
      const label = labelIn(question, scenes);
      return label
        ? answerWhere(`"${label}"`, scenes, options)
        : needsModel('I understand English only.', 'Any other language');
    }
    case 'greeting':
      return { text: 'Ask me where something is on your screen, or what it says.' };
    case 'reason':
      return needsModel('I only find and read what is on your screen.', 'That');
  }
}

/**
 * Answers a question from what is on the screens, of which the first is the user's own. It declines rather than guess.
 * With `spoken`, a name that is not on screen may be a mishearing of one that is.
 */
export function answer(
  question: string,
  scenes: readonly Scene[],
  options: FinderOptions & { spoken?: boolean } = {},
): Answer {
  const asked = question.slice(0, MAX_QUESTION_CHARS);
  const keys = keysOf(wordsOf(asked));
  // "Translate" and "What's new" are names, on a screen that has them.
  const isName = scenes.some(({ elements }) =>
    elements.some(({ text }) => Math.abs(text.length - asked.length) < 4 && keysOf(wordsOf(text)) === keys),
  );
  const intent = isName ? 'find' : intentOf(asked);
  const plain = answerTo(intent, asked, scenes, options);
  if (plain.target || !options.spoken || !['find', 'value', 'reason'].includes(intent)) return plain;
  const label = rehear(asked, scenes);
  const reheard = label === undefined ? undefined : answerWhere(`"${label}"`, scenes, options);
  return reheard?.target
    ? { ...reheard, text: reheard.text.replace(/\.$/, ', if I heard you right.') }
    : plain;
}
