import type { Span } from '../redactor.ts';
import { endOfMatch, type Page, textBefore } from './page.ts';
import { kindOfName } from './secret-names.ts';
import {
  isBareSecret,
  isConstant,
  isEveryday,
  isQuotedSecret,
  type Joint,
  type Naming,
} from './value-or-code.ts';
import { JUDGED_CHARS, PHRASE_CHARS, phraseLength } from './words.ts';

/** The rest of a name, then what joins it to a value. */
const JOINING = /* @__PURE__ */ new RegExp(
  `([\\w-]{0,24})(${[
    // `=`, `": `, `: str = `, ` || `
    /\\?["'`*]{0,2}\]?[^\S\n]{0,40}(?:: ?&?\w{3,9} ?= ?(?=["'])|=>|:=|={1,3}|[:：](?!:)|(?:\|\||\?\?)(?= ?["']))(?:\*\* )?[^\S\n]{0,40}/,
    // `" value=`, `", "value": `
    /["'],? ?"?value"? ?[:=] ?/,
    // A second argument, a first one, and the content of a tag.
    /["'], ?(?=["'][^"'\n]{1,99}["']\))|\((?=["'])|>(?=[^<\s]{1,200}<\/)/,
    /(?: {1,40}[|–—-])?[ \t](?=[!-~])/,
  ]
    .map(({ source }) => source)
    .join('|')})`,
  'y',
);
/** The start of a name, or the word before it, as in "API key". */
const NAME_OPENING = /(?:\b[a-z]{3,12} |[?&;/]?(?<![\w.-])[\w.-]*)$/i;
const NAME_CHARS = 32;

/** OCR may drop the space after a label. Any other kind of key is then still known by its looks. */
const TOUCHING_HEX = /[\da-fO]{20,200}/y;
const SCHEME = /(?:bearer|basic|token|bot|api-?key)[ \t]+/iy;
/** Python triples a quote, and OCR doubles one. */
const OPENING_QUOTE = /(?:[bfr]|\\)?["'`“”‘’](?:["'“”‘’]{1,2}(?=\w))?/y;
const IN_QUOTES: Record<string, RegExp> = {
  '"': /[^"\n]*(?:(?<=\\)"[^"\n]*){0,9}/y,
  "'": /[^'\n]*/y,
  '`': /[^`\n]*/y,
};
/** OCR confuses the kinds of quote, and JSON inside JSON escapes them. */
const IN_ANY_QUOTES = /[^"'“”‘’\n]*/y;
const IN_TAG = /[^<]*/y;
const IN_QUERY = /[^\s&#"'<>;)]*/y;
const BARE = /\S*/y;
const AFTER_QUOTED = /\\$/;
const AFTER_BARE = /["'`]?[,;)}\]]{0,3}$/;

function jointOf(name: string, joining: string): Joint {
  if (/^(?:\(|["'], ?)$/.test(joining))
    return isConstant(name) || name.startsWith('set') ? 'field' : 'argument';
  if (name.startsWith('--') || joining === '>' || joining === '=') return 'setting';
  return /^[\s|–—-]+$/.test(joining) && !joining.includes('||') ? 'space' : 'field';
}

function extentOf(quote: string, name: string, joining: string): RegExp {
  if (quote) return (!quote.startsWith('\\') && IN_QUOTES[quote.slice(-1)]) || IN_ANY_QUOTES;
  if (joining === '>') return IN_TAG;
  return /^[?&;]/.test(name) ? IN_QUERY : BARE;
}

function valueAt(page: Page, offset: number, naming: Naming, joining: string): Span | undefined {
  const quote = page.text.slice(offset, endOfMatch(page, OPENING_QUOTE, offset));
  const start = endOfMatch(page, SCHEME, offset + quote.length);
  const [row = ''] = page.text.slice(start, start + PHRASE_CHARS).split('\n', 1);
  const phrase =
    quote || naming.kind === 'hint'
      ? 0
      : phraseLength(row, naming.kind === 'password' && naming.joint !== 'space' && !isEveryday(naming.name));
  if (phrase > 0) return { start, end: start + phrase };

  const extent = quote && page.isOcr(offset) ? IN_ANY_QUOTES : extentOf(quote, naming.name, joining);
  const closing = quote ? AFTER_QUOTED : AFTER_BARE;
  const sample = row.slice(0, JUDGED_CHARS);
  const value = sample.slice(0, endOfMatch({ text: sample }, extent, 0)).replace(closing, '');
  const judged: Naming = start > offset + quote.length ? { ...naming, kind: 'key', joint: 'field' } : naming;
  if (!(quote ? isQuotedSecret(value, judged) : isBareSecret(value, sample.slice(value.length), judged)))
    return undefined;
  const end = endOfMatch(page, extent, start);
  return {
    start,
    end: end - (closing.exec(page.text.slice(Math.max(start, end - 4), end))?.[0].length ?? 0),
  };
}

/** Values that follow a secret's name on the same row, in settings, code, headers, addresses and commands. */
export function* namedValues(page: Page, mentions: readonly Span[]): Iterable<Span> {
  let coveredTo = 0;
  for (const mention of mentions) {
    if (mention.start < coveredTo) continue;
    const hexEnd = endOfMatch(page, TOUCHING_HEX, mention.end);
    if (hexEnd > mention.end && page.isOcr(mention.end)) {
      coveredTo = hexEnd;
      yield { start: mention.end, end: hexEnd };
      continue;
    }
    JOINING.lastIndex = mention.end;
    const [whole, ending = '', joining = ''] = JOINING.exec(page.text) ?? [];
    if (!whole) continue;
    const [opening = ''] = NAME_OPENING.exec(textBefore(page, mention.start, NAME_CHARS)) ?? [];
    const phrase = opening + page.text.slice(mention.start, mention.end) + ending;
    const name = opening.endsWith(' ') ? phrase.slice(opening.length) : phrase;
    const [kind, joint] = [kindOfName(phrase), jointOf(name, joining)];
    // A checksum list puts hashes after paths, and any word may hold "key".
    if (!kind || (joint === 'space' && (name.startsWith('/') || (kind === 'hint' && ending !== ''))))
      continue;
    const value = valueAt(page, mention.end + whole.length, { kind, name, joint }, joining);
    if (!value) continue;
    coveredTo = value.end;
    yield value;
  }
}
