import type { Scene } from '@screen-companion/pointing';
import { HIDDEN } from '@screen-companion/privacy';
import { subjectOf } from './intent.ts';
import { type Passage, readValue } from './read-out.ts';
import { type Answer, hidden, located, needsModel, pointAt } from './reply.ts';
import { parseRequest, type Request } from './request.ts';
import { type FinderOptions, type Finding, search } from './search.ts';
import { keysOf } from './vocabulary.ts';
import { MAX_READ_CHARS, quoted, sentence } from './wording.ts';

const SECRET = /\b(?:token|secret|password|passphrase|key|credential)s?\b/;

/** A secret itself, and not a control that acts on one, such as Reset Token. */
const BARE_SECRET = /^(?:(?:api|access|bot|client|secret|private|auth) )*(?:token|secret|password|key)$/;

/** A name longer than this is not worth saying back. */
const MAX_REPEATED_TERMS = 4;

function notFound({ said, name, terms }: Request): Answer {
  const keys = keysOf(terms);
  // What follows a word such as "password" may be the password.
  const canRepeat = name.length > 0 && name.length <= MAX_REPEATED_TERMS && !SECRET.test(keys);
  const isOnlyLooking =
    terms.length < 4 || /\b(?:where|click|tap|find|show|point|press|select|open|there)\b/.test(keys);
  const text = `I don't see ${canRepeat && (isOnlyLooking || terms.length < 6 || keys.startsWith('how')) ? `"${quoted(said)}"` : 'that'} on the screen.`;
  return isOnlyLooking ? { text } : needsModel(text, 'Anything more');
}

/** What the one match stands for, unless it is a button or out of view. */
function contentOf(
  { scene, candidates: [only, rival] }: Finding,
  { name }: Request,
  options: FinderOptions,
): Passage | undefined {
  return rival || only.role === 'button' || only.label?.element.scrolledOut
    ? undefined
    : readValue(only, { scene, ...options }, name);
}

/** A secret that no label leads to is still the one meant, if there is no other. */
function anySecret(scenes: readonly Scene[]): Answer | undefined {
  const [only, another] = scenes.flatMap((scene) =>
    scene.elements.filter(({ secret }) => secret).map((element) => ({ element, scene })),
  );
  return another
    ? { text: 'The secrets on your screen are hidden from me.' }
    : only && hidden(only.element, only.scene);
}

/** Answers "where is…", "how do I…", an instruction or a bare name. */
export function answerWhere(question: string, scenes: readonly Scene[], options: FinderOptions): Answer {
  const request = parseRequest(question);
  // Brackets often give a thing's other name.
  const [, aside] = /\(([^()]+)\)/.exec(question) ?? [];
  const finding =
    search(request, scenes, options) ?? (aside ? search(parseRequest(aside), scenes, options) : undefined);
  if (BARE_SECRET.test(keysOf(request.name)) && !request.kind) {
    const value =
      finding?.candidates[0].role === 'field' ? undefined : finding && contentOf(finding, request, options);
    if (finding && value?.text.includes(HIDDEN)) return hidden(value.element, finding.scene);
    if (!finding) return anySecret(scenes) ?? notFound(request);
  }
  return finding ? located(finding, scenes[0]) : notFound(request);
}

/** Answers "what is the…" and "what does the… say" by reading out what goes with a label. */
export function answerWhat(question: string, scenes: readonly Scene[], options: FinderOptions): Answer {
  const request = parseRequest(subjectOf(question));
  // A question about a secret may go on to guess at it.
  const secretAt = request.name.findLastIndex(({ key }) => SECRET.test(key));
  if (secretAt >= 0) request.name = request.name.slice(0, secretAt + 1);
  const finding = search(request, scenes, options);
  const value = finding && contentOf(finding, request, options);
  if (finding && value?.text.includes(HIDDEN)) return hidden(value.element, finding.scene);
  const secret = secretAt >= 0 && !(value && finding?.candidates[0].whole) ? anySecret(scenes) : undefined;
  if (secret) return secret;
  if (!finding) return notFound({ ...request, terms: parseRequest(question).terms });
  if (!value) return located(finding, scenes[0]);
  const name = quoted(finding.candidates[0].name.replace(/\s*[:=：].*/, ''));
  const text = quoted(value.text, MAX_READ_CHARS);
  const reading = text.includes(name)
    ? `It says: ${text}`
    : `${name} ${text.length > 40 ? 'says:' : 'is'} ${text || 'empty'}`;
  return { text: sentence(reading), target: pointAt(value.element, finding.scene) };
}
