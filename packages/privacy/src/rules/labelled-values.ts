import type { Span } from '../redactor.ts';
import { PHRASE_CHARS } from './named-values.ts';
import { endOfMatch, type Page, textOf } from './page.ts';
import { KEYWORD, kindOfName, type SecretKind } from './secret-names.ts';
import { isFiller, isHex, isKeyLike, isOdd, isPasswordLike, JUDGED_CHARS, phraseLength } from './words.ts';

/** Longer than this, a cell is a paragraph. */
const LABEL_CHARS = 120;
/** A line or two of help may stand between a label and its field. */
const FIELD_ROWS = 3;
/** Only for a table's column, and only while each row holds a key. */
const COLUMN_ROWS = 3;

const MENTION = /* @__PURE__ */ new RegExp(KEYWORD, 'gi');
/** What may follow a label's last word: `(required)`, `*`, `:`, or the start of a value that is on the next row. */
const LABEL_ENDING = /\s*(?:\([^()]{0,30}\))?[\s"'*?ⓘ]{0,4}(?:[:：=][\s|>\\-]{0,4}(?:Bearer|Basic)?)?\s*$/;
/** Indentation, and what a list or a Kubernetes manifest puts before a value. */
const VALUE_OPENING = /[ \t]{0,40}(?:value: ?|Value:? |- )?["'`]?/y;
const VALUE = /[^\s"'`]*/y;
/** A button at the end of a field is often read as part of its value. */
const BUTTONS =
  /^(?:\s+(?:copy|show|hide|reveal|regenerate|reset|rotate|revoke|delete|edit|\S))*[\s"'`,;]*$/i;

interface Label {
  kind: SecretKind;
  /** It ends in the secret's name and is written as a label is, so even a plain word may be its value. */
  isPlain: boolean;
}

function labelOf(text: string): Label | undefined {
  const name = text.replace(LABEL_ENDING, '').trim();
  const kind = kindOfName(name);
  const isShort = name.split(' ').length <= 5;
  if (!kind || name.endsWith(']')) return undefined;
  if (kind === 'hint' || (!isShort && !/[:：]\s*$/.test(text))) {
    // A name with a value of its own labels nothing.
    return /=|: \S|[(;{]/.test(name) ? undefined : { kind: 'hint', isPlain: false };
  }
  const isAction = /^(forgot|reset|change|show|hide|copy|save|update|generate|manage)/i.test(name);
  return { kind, isPlain: !isAction && !/secret$|[=(]/i.test(name) && /^(- name: )?[^a-z]/.test(name) };
}

function valueIn(page: Page, cell: Span, { kind, isPlain }: Label): Span | undefined {
  const start = endOfMatch(page, VALUE_OPENING, cell.start);
  const text = textOf(page, { start, end: cell.end }, PHRASE_CHARS);
  const [word = ''] = /^[^\s"'`]*/.exec(text.slice(0, JUDGED_CHARS)) ?? [];
  const phrase = phraseLength(text);
  if (
    phrase > word.length &&
    ((kind === 'password' && isPlain) || isOdd(text.slice(0, phrase).replaceAll(' ', '')))
  ) {
    return { start, end: start + phrase };
  }
  if (/^[\w.-]+(?::$|=[^=]|=$(?<!\w{16}=))/.test(word) && !isOdd(word.replace(/[:=].*/, '')))
    return undefined;
  const isAlone = BUTTONS.test(text.slice(word.length));
  const isKey =
    isKeyLike(word) &&
    (word.length >= 16 || (isAlone && kind !== 'hint' && !(isHex(word) && word.length < 12)));
  const isWord =
    isPlain && /^[a-z][a-z_-]{4,}$/.test(word) && !isFiller(word) && !/pass|name|mail/.test(word);
  const isPassword =
    kind === 'password' &&
    (isAlone || (page.isOcr(start) && /^\S+ \S+$/.test(text) && !/ [a-z]+$/i.test(text))) &&
    (isPasswordLike(word) || isWord);
  if (
    kind === 'hint' &&
    ((!isAlone && word.length < JUDGED_CHARS && !page.isOcr(start)) || /^\w{8}-\w{4}-/.test(word))
  )
    return undefined;
  return isKey || isPassword ? { start, end: endOfMatch(page, VALUE, start) } : undefined;
}

/** Values in a cell of their own, with a label beside or above, as in a form or a table's column. */
export function* labelledValues(page: Page): Iterable<Span> {
  const seen = new Set<number>();
  let judgedTo = 0;
  for (const { index } of page.text.matchAll(MENTION)) {
    if (index < judgedTo) continue;
    const cell = page.cellAt(index);
    judgedTo = cell.end;
    const label = cell.end - cell.start <= LABEL_CHARS && labelOf(textOf(page, cell));
    if (!label) continue;

    const beside = page.beside(index);
    const value = beside && valueIn(page, beside, label);
    if (value) {
      yield value;
      continue;
    }
    // Past the first cell, or the first value, only what is plainly a key counts.
    const further: Label = { kind: 'hint', isPlain: false };
    for (const [place, below] of page.under(index, FIELD_ROWS).slice(0, 4).entries()) {
      let found = valueIn(page, below, place === 0 ? label : { ...label, isPlain: false });
      if (!found && !isHelp(textOf(page, below, LABEL_CHARS))) break;
      if (!found) continue;
      while (found && !seen.has(found.start)) {
        seen.add(found.start);
        yield found;
        const [next]: Span[] = page.under(found.start, COLUMN_ROWS);
        found =
          next && valueIn(page, next, label.kind === 'password' ? { ...label, isPlain: false } : further);
      }
      break;
    }
  }
}

/** A sentence under a label, as opposed to the next field's label. */
const isHelp = (text: string) => text.length > 24 || text.length < 3;
