import type { Point, Role } from '@screen-companion/pointing';
import { anyOf, DETERMINER, GENERAL_NOUN, JOINER, keysOf, type Term, termsOf } from './vocabulary.ts';

/** What a question is looking for. */
export interface Request {
  /** The whole question. */
  terms: Term[];
  /** The part of it that names the thing, such as "the blue Save button". */
  phrase: Term[];
  /** The words of `phrase` that a label must account for, such as "Save". */
  name: Term[];
  /** `name` as it was put. */
  said: string;
  kind?: Role;
  /** The name is a verb and its object, as in "export the report". */
  isTask: boolean;
  /** From 0; -1 is the last. */
  ordinal?: number;
  /** Where on the screen, from 0 to 1. */
  position?: Partial<Point<'normalized'>>;
  /** What it is near, and on which side of that. */
  anchor?: { terms: Term[]; side: string };
}

/** What is wanted is named early, and the rest of a longer question would only cost time. */
export const MAX_QUESTION_CHARS = 600;
const MAX_TERMS = 60;

const FILLER = /* @__PURE__ */ anyOf('u+[mh]+ er+m? hm+ please kindly hey just actually again');

const OPENING =
  /\b(?:where(?: s| is| are| was|(?: do| can| should| would)? i| to)?|wheres|(?:(?:double|right|left) )?(?:click|tap)(?:ing)?(?: on| into| in| at)?|point(?: me)? (?:at|to|out)|(?:show|tell|take|help) me(?: to)?|look(?:ing)? (?:for|at)|locate|how(?: (?:do|can|would|should) (?:i|you|we)| to)|i (?:want|need|d like|would like)(?: to)?|is there|(?:do|can) you see|(?:can|could) you|i (?:can|don) t (?:find|see)|(?:navigate|go|switch|proceed|jump) to|(?:mouse|cursor|hover) (?:to|over|on)|(?:which|what) button)(?: |$)/;
const RENAMING = /\b(?:label+ed|called|named|titled|that says) /;
const TYPING = /^(?:type|enter|input|fill|put|write|paste)\b(?:.*? in(?:to)? (?=the |.* (?:field|box|bar)))?/;

/** Verbs of getting to a thing or using it. They are its name only when nothing else is. */
const GENERAL_VERB = /* @__PURE__ */ anyOf(
  'open select choose pick press hit find go get see view show use access check uncheck tick change set adjust ' +
    'manage turn toggle enable activate launch focus expand type enter input fill put write make',
);
const DESCRIPTION = /* @__PURE__ */ anyOf(
  'red green blue yellow orange grey gray purple big large small little main target desired appropriate shopping like',
);
const KINDS: Record<string, Role | undefined> = {
  button: 'button',
  link: 'link',
  icon: 'image',
  symbol: 'image',
  field: 'field',
  box: 'field',
  bar: 'field',
  input: 'field',
  textbox: 'field',
  area: 'field',
  dropdown: 'field',
  checkbox: 'checkbox',
  switch: 'checkbox',
  toggle: 'checkbox',
  heading: 'heading',
};
const OTHER_KIND = /* @__PURE__ */ anyOf(
  'options? item entry function feature control label thing radio drop text header picker',
);
const ORDINALS = /* @__PURE__ */ 'last first second third fourth fifth sixth seventh eighth'.split(' ');
const PLACE = /* @__PURE__ */ anyOf('top upper bottom lower left right');
const CLAUSE = /* @__PURE__ */ anyOf(
  'to in on from at for and or by with of then so that which if when is are under below beneath above next near ' +
    'beside inside within located using about related containing',
);
const ANCHOR =
  /\b(under|below|beneath|above|left of|right of|next to|beside|near|for|in|of|on) (?:the |my )?/g;

/** Whether a word says only what sort of control is meant. */
export const isKind = (key = '') => Object.hasOwn(KINDS, key) || OTHER_KIND.test(key);
const isSlight = ({ key }: Term) => DETERMINER.test(key) || JOINER.test(key);
const countWords = (keys: string) => keys.split(' ').filter(Boolean).length;

/** The terms after the first match of a pattern, unless that would leave none. */
function after(terms: Term[], pattern: RegExp, { atStart = false } = {}): Term[] {
  const match = pattern.exec(keysOf(terms));
  if (!match || (atStart && match.index > 0)) return terms;
  const rest = terms.slice(countWords(match.input.slice(0, match.index + match[0].length)));
  return rest.length > 0 ? rest : terms;
}

function skipOpening(terms: Term[]): Term[] {
  let rest = after(terms, OPENING);
  for (let before = terms; before !== rest; ) {
    before = rest;
    rest = after(rest, OPENING, { atStart: true });
  }
  return rest;
}

/** How many terms come before the clause that says where the thing is, or what it is for. */
function phraseLength(terms: Term[], question: string): number {
  let named = false;
  const end = terms.findIndex((term, index) => {
    const [before, next] = [terms[index - 1], terms[index + 1]];
    const inPhrase = term.meaning !== undefined && term.meaning === before?.meaning;
    // In "Zoom in" and "the Log on button", the joining word ends the name.
    const joins =
      CLAUSE.test(term.key) && !inPhrase && (next ? !isKind(next.key) : /^(?:is|are)$/.test(term.key));
    if (named && (joins || /[,.;?!]\s|\(/.test(question.slice(before?.end, term.start)))) return true;
    named ||= !isSlight(term) && !isKind(term.key) && !GENERAL_VERB.test(term.key);
    return false;
  });
  return end < 0 ? terms.length : end;
}

/** Leaves out the small words, but for one that ends a name, as in "Save as". */
function withoutSlight(terms: Term[]): Term[] {
  const endsName = (index: number) => index > 0 && terms.slice(index + 1).every(({ key }) => isKind(key));
  return terms.filter(
    (term, index) => !isSlight(term) || (endsName(index) && !/^(?:it|this|that|the|my)$/.test(term.key)),
  );
}

/** Drops the words that only describe a thing, from both ends of its phrase. */
function nameIn(phrase: Term[]): Term[] {
  const words = withoutSlight(phrase);
  const peel = (end: 0 | -1, isExtra: (key: string) => boolean) => {
    while (words.length > 1 && isExtra(words.at(end)?.key ?? '')) words.splice(end, 1);
  };
  // "The Open button" and "open a file" are both Open.
  const isVerbItself = () =>
    /^\w+ (?:button|link|icon|option)$|^open (?:file|folder|document)$/.test(keysOf(words));
  peel(
    0,
    (key) =>
      ORDINALS.includes(key) ||
      (!isVerbItself() && [GENERAL_VERB, DESCRIPTION, PLACE].some((some) => some.test(key))),
  );
  peel(-1, isKind);
  // "The button to save".
  peel(0, (key) => isKind(key) && JOINER.test(phrase[phrase.indexOf(words[0] as Term) + 1]?.key ?? ''));
  peel(-1, (key) => GENERAL_NOUN.test(key) && words.at(-2)?.key !== 'new');
  return words;
}

function positionIn(keys: string): Request['position'] {
  const along = (start: RegExp, end: RegExp) => (start.test(keys) ? 0 : end.test(keys) ? 1 : undefined);
  const x = along(
    /\bleft\b(?! of (?!the (?:screen|page|window))| click)/,
    /\bright\b(?! of (?!the (?:screen|page|window))| now| click)/,
  );
  const y = along(/\b(?:top|upper)\b/, /\b(?:bottom|lower|taskbar|footer)\b/);
  if (x !== undefined || y !== undefined) return { x, y };
  return /\b(?:middle|center|centre)\b/.test(keys) ? { x: 0.5, y: 0.5 } : undefined;
}

function anchorIn(tail: Term[]): Request['anchor'] {
  const keys = keysOf(tail);
  for (const { 0: whole, 1: side = '', index } of keys.matchAll(ANCHOR)) {
    const rest = tail.slice(countWords(keys.slice(0, index + whole.length)));
    const terms = nameIn(rest.slice(0, phraseLength(rest, '')));
    if (!PLACE.test(terms[0]?.key ?? 'top')) return { terms, side };
  }
  return undefined;
}

/** Works out what a question, an instruction or a bare name asks to be shown. */
export function parseRequest(question: string): Request {
  const terms = termsOf(question.slice(0, MAX_QUESTION_CHARS))
    .filter(({ key }) => !FILLER.test(key))
    .slice(0, MAX_TERMS);
  const opened = skipOpening(terms);
  const rest = after(after(opened, TYPING), RENAMING);
  let phrase = rest.slice(0, phraseLength(rest, question));

  const from = Math.max((phrase[0]?.start ?? 0) - 1, 0);
  const quote = /(?<![\p{L}\d])['"‘“](.{1,80}?)['"’”](?!s\b)/u.exec(question.slice(from, MAX_QUESTION_CHARS));
  const quoteStart = from + (quote?.index ?? 0);
  const quoted =
    quote && quoteStart < (phrase.at(-1)?.end ?? 0)
      ? rest.filter(({ start }) => start > quoteStart && start < quoteStart + quote[0].length)
      : [];
  const lastQuoted = rest.indexOf(quoted.at(-1) as Term);
  if (lastQuoted >= 0) phrase = rest.slice(0, lastQuoted + (isKind(rest[lastQuoted + 1]?.key) ? 2 : 1));

  const name = quoted.some((term) => !isSlight(term)) ? withoutSlight(quoted) : nameIn(phrase);
  const around = phrase.filter((term) => !name.includes(term));
  const tail = rest.slice(phrase.length);
  const kinds = around.filter(({ key }) => Object.hasOwn(KINDS, key)).map(({ key }) => KINDS[key]);
  const ordinal = around.map(({ key }) => ORDINALS.indexOf(key)).find((index) => index >= 0);
  return {
    terms,
    phrase,
    name,
    said: question.slice(name[0]?.start, name.at(-1)?.end),
    kind: /\b(?:check|tick) box|menu bar/.test(keysOf(phrase))
      ? undefined
      : (kinds.at(-1) ?? (TYPING.test(keysOf(opened)) && opened.length > 1 ? 'field' : undefined)),
    isTask: DETERMINER.test(phrase[phrase.indexOf(name[0] as Term) + 1]?.key ?? '') && name.length > 1,
    ordinal: ordinal === undefined ? undefined : ordinal - 1,
    position: positionIn(keysOf([...around, ...tail])),
    anchor: anchorIn(tail),
  };
}
