import { wordsOf } from '@screen-companion/pointing';
import { keysOf } from './vocabulary.ts';

/** What a question wants done. */
export type Intent =
  'find' | 'this' | 'error' | 'dialog' | 'screen' | 'value' | 'reason' | 'greeting' | 'foreign';

const COURTESY =
  /^(?:(?:u+[mh]+|er+m?|so|ok|okay|well|hey|please|now|and|(?:can|could|would) you|tell me) )+/;

/** A letter of another script, or a common way to start a question in a European language. */
const FOREIGN =
  /(?!\p{sc=Latin})\p{L}{2}|[¿¡]|^(?:ou (?:est|se|sont)|wo (?:ist|finde|sind)|wie |was (?:ist|steht)|donde|onde|dove|dov e|waar|gdzie|como|comment (?:je|faire|puis|est)|que |qu est|cosa|pourquoi|warum|haz clic|cliquez?|klicke?n?)\b/u;

/** The first that matches is taken. */
const INTENTS: readonly (readonly [Intent, RegExp])[] = [
  ['greeting', /^(?:hi|hello|thanks|thank you|what can you do|who are you|can you hear me)(?: there)?$/],
  [
    'this',
    /^(?:what (?:is|s|does)|whats|read) (?:this|that|it)(?: button| icon| thing| 1| here| line)?(?: do| say| for| here)?$|^what.* (?:pointing|hovering|my (?:mouse|cursor))/,
  ],
  ['error', /^what (?:went|s gone|has gone) wrong(?: here)?$/],
  [
    'reason',
    /^(?:why|explain|summari[sz]e|translate|compare|calculate|solve|fix|debug|write (?:a|me)|rewrite|should|who|which (?:is|1)|how (?:does|come|do i (?:fix|solve)))\b|^what.* (?:means?|wrong|should|think|difference|caus\w+|best|next)\b|^what (?:is|s) \d/,
  ],
  ['error', /^(?:what|whats|read|is there)\b.* (?:error|warning|exception)s?\b(?! (?:button|tab|link))/],
  ['dialog', /^(?:what|whats|read)\b.* (?:dialog|dialogue|pop ?up|alert|prompt|the message)\b/],
  [
    'screen',
    /^(?:what|whats|read|describe)\b.* (?:screen|page|window|you see|looking at)(?: say| show| about| now| to me)?$/,
  ],
  ['find', /^(?:is there|what (?:button|do i (?:click|press)))/],
  ['value', /^(?:what|whats|read|how (?:much|many)|when|which(?! button)|is (?:my|the))\b/],
];

const VALUE_OPENING =
  /^.*?\b(?:what|which|when|read|how (?:much|many)|is(?= my| the))(?:['’]?s| is| are| does| do| out| me)*\b(?: (?:the )?(?:value|content|text)s? (?:of|in|for|under))?(?: in\b)?/i;
const VALUE_ENDING =
  /\b(?:says?|shows?|set to|do i have|is (?:it|this)|are there|am i on|out loud|aloud)\b.*/i;

/** Sorts a question by how it starts. A bare name or an instruction is `find`. */
export function intentOf(question: string): Intent {
  const keys = keysOf(wordsOf(question)).replace(COURTESY, '');
  const isEnglish = /\b(?:where|click|what|the|how)\b/.test(keys);
  if (!isEnglish && (FOREIGN.test(keys) || FOREIGN.test(question))) return 'foreign';
  return INTENTS.find(([, pattern]) => pattern.test(keys))?.[0] ?? 'find';
}

/** What a `value` question asks about: "the total" in "what does the total say?". */
export function subjectOf(question: string): string {
  return question.replace(VALUE_OPENING, '').replace(VALUE_ENDING, '');
}
