import type { SecretKind } from './secret-names.ts';
import { isFiller, isKeyLike, isOdd, isPasswordLike, isStandIn, LONG_KEY_CHARS } from './words.ts';

/** How a name is joined to what follows it, which says how surely that is a literal value. */
export type Joint =
  /** `NAME=x`, `--name x`, `?name=x`, `<name>x`: always literal. */
  | 'setting'
  /** `name: x`, `name = x`: a settings file, but as often code or a sentence. */
  | 'field'
  /** `getToken('x')`, `('name', 'x')`: most often another name. */
  | 'argument'
  /** Only a space, as when OCR joins a label to its field. */
  | 'space';

/** A secret's name, as it was written. */
export interface Naming {
  kind: SecretKind;
  name: string;
  joint: Joint;
}

/** A call, an index, a member, a generic type or the start of a block. */
const EXPRESSION =
  /^[&*!(@:]?([a-z_$]+\d{0,3}[a-z_$]*)(?:[([<]|(?:\??\.|::|->)[a-z_$]{2})|^[({|>=-]+[a-z]*$/i;
/** Variables and types, which no one takes for a password. */
const IDENTIFIER =
  /^(?:pass(?:word|wd)?|pwd|secret|[a-z]+(?:_[a-z]+|[A-Z][a-z]+)+|(?:[A-Z][a-z]+)+|\w+Array)$/;
/** Forms and translation files give a secret's name to a label, a rule or an action. */
const ABOUT_A_SECRET = /^(?:Pass[a-z]*|Secret|string|required|optional|[A-Z_]*(?:PASSWORD|SECRET)[A-Z_]*)$/;
/** Names that are also everyday words, as in "PASS: TestLogin2" or "pin: left". */
const EVERYDAY_NAME = /^(?:pass|pin|otp|pw)$/i;
const MENTION = /pass|pwd|secret|token|key/i;

const isLongKey = (value: string) => value.length >= LONG_KEY_CHARS && !/\s/.test(value) && isKeyLike(value);

/** Whether a name is in capitals, as an environment variable is, but for a letter or two that OCR took for small. */
export const isConstant = (name: string): boolean =>
  /[A-Z]{2}/.test(name) && !/[a-z]{3}|[A-Z][a-z]{2}$/.test(name);

/** Whether a string literal after a secret's name is that secret. */
export function isQuotedSecret(value: string, { kind, name, joint }: Naming): boolean {
  if (isStandIn(value)) return false;
  if (kind === 'hint') return isLongKey(value);
  const [first = '', ...others] = value.split(' ');
  if (joint === 'space' || joint === 'argument')
    return others.length === 0 && !EVERYDAY_NAME.test(name) && isKeyLike(value);
  if (kind === 'key')
    return isKeyLike(first) || (isConstant(name) && others.length === 0 && value.length >= 8);
  if (others.length > 0) return !MENTION.test(value) && !others.some(isFiller);
  return value.length >= 3 && !ABOUT_A_SECRET.test(value);
}

function isCode(value: string, after: string, name: string): boolean {
  const expression = EXPRESSION.exec(value);
  if (expression) return !isOdd(expression[1] ?? '');
  if (/^[a-z]/.test(name) && IDENTIFIER.test(value)) return true;
  // An argument or a statement: `password=entered,` and `password = password2;`.
  return (
    /^[,;)]/.test(after) &&
    !isOdd(value) &&
    (/^[a-z_]+$/i.test(value) || /^[a-z_]*(pass|secret|token|key)[a-z_]*\d$/i.test(value))
  );
}

/** Whether a bare word after a secret's name is that secret. `after` is the rest of its row. */
export function isBareSecret(value: string, after: string, { kind, name, joint }: Naming): boolean {
  if (isStandIn(value) || (joint !== 'setting' && isCode(value, after, name))) return false;
  if (kind === 'hint') return isLongKey(value);
  if (kind === 'key')
    return joint === 'space'
      ? isLongKey(value)
      : isKeyLike(value) || (joint === 'setting' && value.length >= 6);
  if (joint === 'setting') return value.length >= 3;
  if (EVERYDAY_NAME.test(name))
    return /^\d{4,8}$/.test(value) || (joint === 'field' && name !== 'PASS' && isPasswordLike(value));
  if (joint === 'space') return value.length >= 6 && isPasswordLike(value);
  const endsRow = /^(?:\s*$|\s+#|\t|\s+\w+=)/.test(after);
  return (
    isPasswordLike(value) ||
    /^\d{3}$/.test(value) ||
    (endsRow && /^[a-z][!-~]{3,}$/i.test(value) && !isFiller(value) && !/^[A-Z_]+$/.test(value))
  );
}
