import {
  centerOf,
  distanceTo,
  findRuns,
  LIKENESS,
  type Scene,
  type ScreenElement,
  type Target,
  targetAt,
  wordsOf,
} from '@screen-companion/pointing';
import { HIDDEN } from '@screen-companion/privacy';
import { intentOf, subjectOf } from './intent.ts';
import { cheapest } from './narrow.ts';
import type { Sighted } from './pixel-analysis.ts';
import { headlines, type Passage, readDialog, readError, readValue, underMouse } from './read-out.ts';
import { rehear } from './rehear.ts';
import { parseRequest, type Request } from './request.ts';
import { type FinderOptions, type Finding, search, targetOf } from './search.ts';
import { keysOf } from './vocabulary.ts';
import { CONNECT_A_MODEL, quoted, regionOf, sentence, whereabouts } from './wording.ts';

/** What to say, and where to point while saying it. */
export interface Answer {
  text: string;
  target?: Target;
}

/** What is wanted is said early, and the rest of a longer question would only cost time. */
const MAX_QUESTION_CHARS = 600;

/** About half a minute of speech. */
const MAX_READ_CHARS = 450;

/** A Copy button lies within this many desktop units of what it copies. */
const COPY_REACH = 200;

const SECRET = /token|secret|password|passphrase|\bkey\b|credential/i;
const NEEDS_A_MODEL = `That needs a model: on my own I only find and read what is on your screen. ${CONNECT_A_MODEL}`;

const pointAt = ({ text, box, source }: ScreenElement, { screen }: Scene) =>
  targetAt(quoted(text), screen, box, source);

function located({ scene, candidates }: Finding, scenes: readonly Scene[]): Answer {
  const [first, second] = candidates;
  if (!first) return { text: '' };
  const name = quoted(first.name);
  if (second) {
    const places = candidates.slice(0, 2).map(({ box }) => whereabouts(box, first.name, scene));
    const detail =
      candidates.length === 2 && places[0] !== places[1] ? `: one ${places.join(', and one ')}` : '';
    const count = ['two', 'three', 'four'][candidates.length - 2] ?? candidates.length;
    return {
      text: `There are ${count} matches for ${name.replace(/^The /, 'the ')}${detail}. Ask for the first or the second, or say what it is next to.`,
    };
  }
  const away = first.label?.element.scrolledOut;
  if (away)
    return { text: `${name} is out of view. Scroll ${away === 'above' ? 'up' : 'down'} to reach it.` };
  const elsewhere = scene === scenes[0] ? '' : ', on your other screen';
  const subject = first.role === 'field' && first.label ? `The ${name} field` : name;
  return {
    text: `${subject} is ${whereabouts(first.box, first.name, scene)}${elsewhere}.`,
    target: targetOf({ ...first, name }, scene),
  };
}

/** Says that a secret is hidden, and shows its Copy button, or else the secret's place. */
function hidden(secret: ScreenElement, scene: Scene): Answer {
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

function notFound({ said, name, terms }: Request): Answer {
  // What follows a word such as "password" may be the password.
  const canRepeat = name.length > 0 && name.length <= 4 && !SECRET.test(keysOf(terms));
  const advice = /\bhow\b/.test(keysOf(terms))
    ? ` Working out the steps needs a model. ${CONNECT_A_MODEL}`
    : '';
  return { text: `I don't see ${canRepeat ? `"${quoted(said)}"` : 'that'} on the screen.${advice}` };
}

function answerFind(
  question: string,
  scenes: readonly Scene[],
  options: FinderOptions,
  wantsValue: boolean,
): Answer {
  const request = parseRequest(wantsValue ? subjectOf(question) : question);
  const asksForSecret = SECRET.test(keysOf(request.name));
  // A question about a secret's value may go on to guess at it.
  if (wantsValue && asksForSecret)
    request.name = request.name.slice(0, request.name.findIndex(({ key }) => SECRET.test(key)) + 1);
  const finding = search(request, scenes, options);
  const [first, rival] = finding?.candidates ?? [];
  const isControl = first && first.role !== 'text' && first.role !== 'heading';
  if (
    finding &&
    first &&
    !rival &&
    !first.label?.element.scrolledOut &&
    (wantsValue || (asksForSecret && !isControl))
  ) {
    const { scene } = finding;
    const value = first.role === 'button' ? undefined : readValue(first, { scene, ...options });
    if (value?.text.includes(HIDDEN)) return hidden(value.element, scene);
    if (value && wantsValue) {
      const name = quoted(first.name.replace(/\s*[:=：].*/, ''));
      const text = quoted(value.text, MAX_READ_CHARS);
      const reading = text.includes(name)
        ? `It says: ${text}`
        : `${name} ${text.length > 40 ? 'says:' : 'is'} ${text || 'empty'}`;
      return { text: sentence(reading), target: pointAt(value.element, scene) };
    }
  }
  if (asksForSecret && (wantsValue || !(first?.whole || (first && request.isTask)))) {
    const secrets = scenes.flatMap((scene) =>
      scene.elements.filter(({ secret }) => secret).map((element) => ({ element, scene })),
    );
    const [only, another] = secrets;
    if (only && (wantsValue || (!another && request.name.length < 3 && !request.isTask && !request.kind))) {
      return another
        ? { text: 'Secrets on your screen are hidden from me.' }
        : hidden(only.element, only.scene);
    }
  }
  if (finding) return located(finding, scenes);
  return wantsValue
    ? { text: `${notFound(request).text} Anything more needs a model. ${CONNECT_A_MODEL}` }
    : notFound(request);
}

function readAloud(
  what: string,
  read: (sighted: Sighted) => Passage | undefined,
  screens: readonly Sighted[],
): Answer {
  for (const sighted of screens) {
    const passage = read(sighted);
    if (passage)
      return {
        text: sentence(`The ${what} says: ${quoted(passage.text, MAX_READ_CHARS)}`),
        target: pointAt(passage.element, sighted.scene),
      };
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
  if (!element)
    return { text: `I see no text at your mouse. Naming anything else needs a model. ${CONNECT_A_MODEL}` };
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
  const held = scenes
    .flatMap(({ elements }) => elements)
    .filter(
      ({ text }) =>
        /\p{L}{2}/u.test(text) &&
        findRuns(wordsOf(text), words).some((run) => run.likeness >= LIKENESS.misread),
    );
  return cheapest(held, ({ text }) => -text.length)[0]?.text;
}

function answerAsPut(asked: string, scenes: readonly Scene[], options: FinderOptions): Answer {
  const screens = scenes.map((scene) => ({ scene, ...options }));
  const keys = keysOf(wordsOf(asked));
  // "Translate" and "What's new" are names, on a screen that has them.
  const isName = scenes.some(({ elements }) =>
    elements.some(({ text }) => text.length < asked.length + 4 && keysOf(wordsOf(text)) === keys),
  );
  const intent = isName ? 'find' : intentOf(asked);
  switch (intent) {
    case 'greeting':
      return { text: 'Ask me where something is on your screen, or what it says.' };
    case 'reason':
      return { text: NEEDS_A_MODEL };
    case 'this':
      return answerThis(screens);
    case 'error':
      return readAloud('error', readError, screens);
    case 'dialog':
      return readAloud('dialog', readDialog, screens);
    case 'screen': {
      const lines = screens
        .slice(0, 1)
        .flatMap((sighted) => headlines(sighted, 6).map((line) => quoted(line)));
      return {
        text:
          lines.length > 0
            ? sentence(`The screen shows: ${lines.join('; ')}`)
            : 'I see no text on the screen.',
      };
    }
    case 'foreign': {
      const label = labelIn(asked, scenes);
      return label
        ? answerFind(`"${label}"`, scenes, options, false)
        : { text: `I understand English only. Other languages need a model. ${CONNECT_A_MODEL}` };
    }
    default:
      return answerFind(asked, scenes, options, intent === 'value');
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
  const plain = answerAsPut(asked, scenes, options);
  const label =
    options.spoken && /^(?:I don't see|That needs)/.test(plain.text) ? rehear(asked, scenes) : undefined;
  const reheard = label === undefined ? undefined : answerFind(`"${label}"`, scenes, options, false);
  return reheard?.target
    ? { ...reheard, text: reheard.text.replace(/\.$/, ', if I heard you right.') }
    : plain;
}
