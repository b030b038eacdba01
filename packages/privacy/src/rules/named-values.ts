import type { Span } from '../redactor.ts';
import { endOfMatch, type Page, textBefore } from './page.ts';
import { KEYWORD, kindOfName, type SecretKind } from './secret-names.ts';
import {
  isFiller,
  isKeyLike,
  isOdd,
  isPasswordLike,
  isStandIn,
  JUDGED_CHARS,
  phraseLength,
} from './words.ts';

/** Long enough for 24 words of a wallet's phrase. */
export const PHRASE_CHARS = 240;

/** A name and what joins it to a value: `NAME=`, `"name": `, `name: str = `, `('name', `, `setName(`, `<name>`, `--name `. */
const NAMING = /* @__PURE__ */ new RegExp(
  `(${KEYWORD}[\\w-]{0,24})(` +
    String.raw`\\?["'\x60*]{0,2}\]?[ \t]{0,40}(?:: ?&?\w{3,9} ?= ?(?=["'])|=>|:=|={1,3}|[:：](?!:))\*{0,2}[ \t]{0,40}` +
    String.raw`|["'], ?(?=["'][^"'\n]{1,99}["']\))|\((?=["'])|>(?=[^<\s]{1,200}<\/)|[ \t](?=[!-~]))`,
  'gi',
);
const SCHEME = /(?:bearer|basic|token|bot|api-?key)[ \t]+/iy;
const OPENING_QUOTE = /(?:[bfr]|\\)?["'`“”‘’]/y;
const QUOTED: Record<string, RegExp> = { '"': /[^"”\n]*/y, "'": /[^'’\n]*/y, '`': /[^`\n]*/y };
const CURLY_QUOTED = /[^"'“”‘’\n]*/y;
const BARE = /\S*/y;
const IN_QUERY = /[^\s&#"'<>;)]*/y;
const IN_TAG = /[^<]*/y;

/** A call, an index, a member or a generic type. */
const EXPRESSION = /^[&*!(@:]?[a-z_$][a-z_$]*\d{0,2}[a-z_$]*(?:[([<]|(?:\??\.|::|->)[a-z_$]{2})|^[({|>=-]/i;
const HAS_KEYWORD = /pass|pwd|secret|token|key/i;

interface Naming {
  kind: SecretKind;
  name: string;
  joint: string;
}

function isQuotedSecret(value: string, { kind, name, joint }: Naming): boolean {
  if (isStandIn(value)) return false;
  if (kind === 'hint') return value.length >= 16 && isKeyLike(value) && !/\s/.test(value);
  if (/^[,(]|^["'],/.test(joint) && !/^set|^[A-Z_]+$/.test(name))
    return !value.includes(' ') && isKeyLike(value);
  if (kind === 'key')
    return isKeyLike(value.split(' ', 1).join()) || (!/[a-z]/.test(name) && /^\S{8,}$/.test(value));
  // Translation files and forms give the same name to a label or a message.
  if (value.includes(' '))
    return !HAS_KEYWORD.test(value) && !value.split(' ').some((word, at) => at > 0 && isFiller(word));
  return (
    value.length >= 3 &&
    !/^(Pass\w*|Secret|string|required|optional|[A-Z_]*(PASSWORD|SECRET)[A-Z_]*)$/.test(value)
  );
}

/** `after` is the rest of the row. */
function isBareSecret(value: string, after: string, { kind, name, joint }: Naming): boolean {
  if (isStandIn(value)) return false;
  const isSetting =
    /^[^a-z]*$|^--|^[?&;]/.test(name) && /^ ?=$|^= $|^: $/.test(joint) && !/^PASS$/.test(name);
  if (EXPRESSION.test(value) && !(isSetting && joint === '=') && !isOdd(value.replace(/[(.[<].*/, '')))
    return false;
  if (kind === 'hint') return value.length >= 16 && isKeyLike(value);
  if (/^[ \t]$/.test(joint) && !name.startsWith('--')) {
    return kind === 'password'
      ? /^[^-=]{6}/.test(value) && isPasswordLike(value) && name !== 'PASS'
      : value.length >= 16 && isKeyLike(value);
  }
  const isCode =
    /^[,;)]/.test(after) && /^[a-z_]+\d{0,2}$/i.test(value) && !isOdd(value) && !/^[?&;]/.test(name);
  if (isCode && (!/\d/.test(value) || HAS_KEYWORD.test(value))) return false;
  if (kind === 'key') return isKeyLike(value) || (isSetting && joint === '=' && value.length >= 6);
  if (/^pass$/i.test(name))
    return joint === '=' ? value.length > 3 : name === 'pass' && isPasswordLike(value);
  if (isPasswordLike(value)) return true;
  if (value.length < 3 || /^(pin|otp)$/i.test(name)) return false;
  if (/^\d+$/.test(value) || (isSetting && joint === '=') || joint === '>') return true;
  const isVariable = /^[a-z]/.test(name) && /^(pass(word|wd)?|pwd|secret)$|[a-z](_|[A-Z])|^[A-Z]/.test(value);
  const endsRow = /^(?:\s*$|\s+#|\t)/.test(after) || name.startsWith('--') || joint === '=';
  return endsRow && !isFiller(value) && !isVariable && /^[!-~]+$/.test(value) && !/^[A-Z_]+$/.test(value);
}

function valueAt(page: Page, offset: number, naming: Naming): Span | undefined {
  const opened = endOfMatch(page, OPENING_QUOTE, offset);
  const start = endOfMatch(page, SCHEME, opened);
  const sample = page.text
    .slice(start, start + JUDGED_CHARS)
    .split('\n', 1)
    .join();
  const isListed = /^[?&;]/.test(naming.name);
  const pattern =
    opened > offset
      ? ((page.isOcr(offset) ? undefined : QUOTED[page.text.charAt(opened - 1)]) ?? CURLY_QUOTED)
      : naming.joint === '>'
        ? IN_TAG
        : isListed
          ? IN_QUERY
          : BARE;
  pattern.lastIndex = 0;
  const whole = pattern.exec(sample)?.[0] ?? '';
  const closing = opened > offset ? /\\$/ : /["'`]?[,;)}\]]{0,3}$/;
  const value = whole.replace(closing, '');
  const judged = start > opened ? { ...naming, kind: 'key' as const, joint: '=' } : naming;

  if (opened === offset && naming.kind !== 'hint' && /[:=：]/.test(naming.joint)) {
    const length = phraseLength(page.text.slice(start, start + PHRASE_CHARS));
    if (
      length > value.length &&
      (naming.kind === 'password' || isOdd(sample.slice(0, length).replaceAll(' ', '')))
    )
      return { start, end: start + length };
  }
  if (
    !(opened > offset
      ? isQuotedSecret(value, judged)
      : isBareSecret(value, sample.slice(value.length), judged))
  )
    return undefined;
  const end = endOfMatch(page, pattern, start);
  return {
    start,
    end: end - (closing.exec(page.text.slice(Math.max(start, end - 4), end))?.[0].length ?? 0),
  };
}

/** Values that follow a secret's name on the same row, in settings, code, headers, addresses and commands. */
export function* namedValues(page: Page): Iterable<Span> {
  let coveredTo = 0;
  for (const match of page.text.matchAll(NAMING)) {
    if (match.index < coveredTo) continue;
    const [whole, ending = '', joint = ''] = match;
    const [opening = ''] =
      /(?:(?:^|\b)[a-z]{3,12} (?=$)|[?&;]?(?<![\w.-])[\w.-]*)$/i.exec(textBefore(page, match.index, 32)) ??
      [];
    const kind = kindOfName(opening + ending);
    const name = opening.endsWith(' ') ? ending : opening + ending;
    const value = kind && valueAt(page, match.index + whole.length, { kind, name, joint });
    if (!value) continue;
    coveredTo = value.end;
    yield value;
  }
}
