import type { Span } from '../redactor.ts';
import { endOfMatch, type Page, spanOf } from './page.ts';
import { KEYWORD, kindOfName } from './secret-names.ts';
import { isFiller, isHex, isKeyLike, isPasswordLike, isStandIn, JUDGED_CHARS } from './words.ts';

/** "my password is", "the API key for staging was", "set the PIN to", and the same verb in a few languages. */
const TELLING = /* @__PURE__ */ new RegExp(
  String.raw`(${KEYWORD})(?: (?:number|code))?(?:(?: (?:for|of|to|on)(?: [\w.@'-]{1,30}){1,4}?)?(?: (is|was|ist|est|es|é|—|это)|['’](s)| to)(?: now| just| set to)?[:,]? | ?(是|为|は))`,
  'gi',
);
/** Speech spells a secret out, or says it as several words. */
const CLAUSE = /^(?:[^\s,.;?。，]{1,40}(?:[,.]\S{1,40})?(?: |, (?=\w\b)|(?=[,.;?。，\n\r\t]|$))){1,32}/;
const ENDS_CLAUSE = /^(and|but|so|because|which|where|what|why|how|can|could|please|if|when|is|for|on|in)$/i;
const SPELLED = /^(\w|\d+|zero|one|two|three|four|five|six|seven|eight|nine|dash|underscore),?$/i;
const QUOTED = /["'“‘`][^"'”’`\n]{1,200}["'”’`]/y;
const WORD = /\S*/y;

function toldLength(rest: string, isPassword: boolean, isStatement: boolean): number {
  const all = CLAUSE.exec(rest)?.[0].trimEnd().split(' ') ?? [];
  const stop = all.findIndex((word) => ENDS_CLAUSE.test(word));
  const words = stop < 0 ? all : all.slice(0, stop);
  const [first = ''] = words;
  const isSpelled = words.length >= 4 && words.slice(0, 4).filter((word) => SPELLED.test(word)).length >= 3;
  const isPlain =
    isPassword &&
    isStatement &&
    words.length <= 8 &&
    /^[\w-]{3,}$/.test(first) &&
    !/ing$/.test(first) &&
    !isFiller(words.length > 3 && first === 'correct' ? '' : first);
  return isSpelled || isPlain ? words.join(' ').length : 0;
}

/** A secret that is told in a sentence, typed or spoken. */
export function* toldSecrets(page: Page): Iterable<Span> {
  let coveredTo = 0;
  for (const match of page.text.matchAll(TELLING)) {
    const start = spanOf(match).end;
    const kind = kindOfName(match[1] ?? '');
    const rest = page.text.slice(start, start + 2 * JUDGED_CHARS);
    if (start < coveredTo || !kind || isStandIn(rest.replace(/^["'“‘`]/, ''))) continue;
    const isPassword = kind === 'password';
    const [first = ''] = /^[!-~]*[^\s,.;?"'\P{ASCII}]/u.exec(rest) ?? [];
    const quoted = endOfMatch(page, QUOTED, start);
    let end = start;
    if (quoted > start && (isPassword || isKeyLike(first.slice(1)))) end = quoted;
    else if (isPassword ? isPasswordLike(first) : first.length >= 12 && isKeyLike(first)) {
      end = first.length > JUDGED_CHARS ? endOfMatch(page, WORD, start) : start + first.length;
      if (/^\d+$/.test(first)) end = Math.max(end, start + toldLength(rest, true, true));
    } else {
      const isOwn = /\b(my|our|the|his|her|their|your)( [\w-]+){0,2} $/i.test(
        page.text.slice(Math.max(0, match.index - 32), match.index),
      );
      const isStatement = isOwn && Boolean(match[2] ?? match[3]) && !/secret/i.test(match[0]);
      end = start + toldLength(rest, isPassword, isStatement);
    }
    coveredTo = end;
    yield { start, end };
  }
}

/** Hex of a key's length. Alone it is taken for a hash. */
const LONG_HEX = /(?<![a-z\d])[\da-fol]{30}[\da-fol]*(?![a-z\d])/gi;
const KEY_NEARBY =
  /(?:token|secret|(?:api|access|private|signing|license|your)[ _-]?key|password|credential)s?\b[^\n]{0,48}$|rand -hex \d+\s+$/i;
const HASH_NEARBY =
  /(?:commit|sha|hash|sum|digest|md5|etag|rev|[^a-z]id\b|trace|request|fingerprint|\bin\b|\bat\b|[/@(#])[^\n]{0,12}$/i;

/** Hex in a sentence that speaks of a secret, such as "Use this token to sign in: 9f86…". */
export function* hexInContext({ text }: Page): Iterable<Span> {
  for (const match of text.matchAll(LONG_HEX)) {
    const before = text.slice(Math.max(0, match.index - JUDGED_CHARS), match.index);
    if (KEY_NEARBY.test(before) && !HASH_NEARBY.test(before) && isHex(match[0])) yield spanOf(match);
  }
}
