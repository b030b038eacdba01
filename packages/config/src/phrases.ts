import { distance } from 'fastest-levenshtein';
import type { Mode } from './mode.ts';
import { soundOf, type Word, wordsOf } from './words.ts';

/** A mode that the user asked for. */
export interface PhraseMatch {
  mode: Mode;
  /** What they said after the phrase. */
  goal?: string;
}

const HESITATION = /^(u+[hm]+|e+r+m?|a+h+|hm+|mm+)$/;
const FILLER = /^(oh|ok|so|well|hey|hi|yeah|alright|please|now|just|thanks|companion|letus)$/;
const POLITE = /^((can|could|would|will)(you|we)|letus|thankyou|allright)$/;
/** A phrase that ends so may be the start of another request: "walk me through this function". */
const OPEN_END = /^(this|that|these|those|the|my)$/;
/** Words that begin a new clause where a recogniser wrote no comma. */
const CLAUSE_START = /^(i|iam|id|ive|we|my|our|the|a|an|it|its|to|so|and|because|for|please|u+[hm]+)$/;
/** After these, the phrase was the subject of a sentence and no request. */
const ABOUT_THE_PHRASE = /^(is|was|means?|does|did|doesnt|isnt)$/;
/** Words that only join the goal to the phrase. */
const JOINER = /^(to|for|with|and|because)$/;

/** One misheard letter is forgiven for each so many, which keeps "read this to me" from "read this with me". */
const LETTERS_PER_SLIP = 8;
const MAX_SLIPS = 2;
/** A phrase is looked for only this far into an utterance, so a pasted page costs no more than a sentence. */
const MAX_OPENING_CHARS = 500;

/** Each place where the real words may begin: `from`, and after every filler that follows it. */
function startsFrom(words: readonly Word[], from: number): number[] {
  const starts = [from];
  for (let at = from; at < words.length; starts.push(at)) {
    if (POLITE.test(soundOf(words.slice(at, at + 2))) && at + 2 <= words.length) at += 2;
    else if ([HESITATION, FILLER].some((filler) => filler.test(words[at]?.sound ?? ''))) at += 1;
    else break;
  }
  return starts;
}

const skipFillers = (words: readonly Word[], from: number) => startsFrom(words, from).at(-1) ?? from;
const digitsOf = (sound: string) => sound.replace(/\D/g, '');

/** Every run of words that opens the utterance, fillers aside. */
function openings(words: readonly Word[]): { sound: string; end: number }[] {
  return startsFrom(words, 0).flatMap((start) => {
    let sound = '';
    return words.slice(start).flatMap((word, index) => {
      if (index > 0 && HESITATION.test(word.sound)) return [];
      sound += word.sound;
      return { sound, end: start + index + 1 };
    });
  });
}

/** Whether the user stopped or began a new clause after `end` words, so that those were a request. */
function endsRequest(
  utterance: string,
  words: readonly Word[],
  end: number,
  phrase: readonly Word[],
): boolean {
  const [last, next] = [words[end - 1], words[end]];
  if (!last || !next || skipFillers(words, end) === words.length) return true;
  if (/[.,:;!?–—、。，]| - /.test(utterance.slice(last.end, next.start))) return true;
  if (ABOUT_THE_PHRASE.test(next.sound)) return false;
  // One or two words open too many ordinary sentences to count without a pause or a joining word.
  if (phrase.length <= 2) return JOINER.test(next.sound);
  return !OPEN_END.test(last.sound) || CLAUSE_START.test(next.sound);
}

function goalAfter(utterance: string, words: readonly Word[], end: number): string | undefined {
  let first = skipFillers(words, end);
  if (JOINER.test(words[first]?.sound ?? '')) first += 1;
  const [before, word] = [words[first - 1], words[first]];
  if (!before || !word || /^(me|us|this|that|it|mode)$/.test(soundOf(words.slice(first)))) return undefined;
  // Cut at the separator and not at the word, so that a goal may start with "$5" or a quote.
  return utterance
    .slice(before.end)
    .replace(/^[.,:;!?、。，]*\s*([-–—]\s*)?/, '')
    .trim()
    .replace(/\.$/, '');
}

/**
 * The mode whose phrase opens the utterance, allowing for fillers and a misheard letter. The longest phrase wins, and
 * then the earliest mode. A question that only mentions a phrase matches nothing.
 */
export function matchPhrase(utterance: string, modes: readonly Mode[]): PhraseMatch | undefined {
  const words = wordsOf(utterance.slice(0, MAX_OPENING_CHARS));
  const heard = openings(words);
  let best: { mode: Mode; end: number; score: number } | undefined;
  for (const mode of modes) {
    for (const phrase of mode.activation.voicePhrases.map(wordsOf)) {
      const wanted = soundOf(phrase);
      const allowed = Math.min(MAX_SLIPS, Math.floor(wanted.length / LETTERS_PER_SLIP));
      for (const { sound, end } of heard) {
        if (Math.abs(sound.length - wanted.length) > allowed) continue;
        const slips = distance(sound, wanted);
        const score = wanted.length - slips * (MAX_SLIPS + 1);
        if (slips > allowed || score <= (best?.score ?? 0) || digitsOf(sound) !== digitsOf(wanted)) continue;
        if (endsRequest(utterance, words, end, phrase)) best = { mode, end, score };
      }
    }
  }
  if (!best) return undefined;
  const goal = goalAfter(utterance, words, best.end);
  return { mode: best.mode, ...(goal && { goal }) };
}

/** Whether the user said one of these and nothing else but fillers: "OK, stop" is "stop"; "stop the server" is not. */
export function isUtterance(utterance: string, phrases: readonly string[]): boolean {
  if (utterance.length > MAX_OPENING_CHARS) return false;
  const words = wordsOf(utterance);
  const wanted = new Set(phrases.map((phrase) => soundOf(wordsOf(phrase))));
  return openings(words).some(
    ({ sound, end }) => wanted.has(sound) && skipFillers(words, end) === words.length,
  );
}
