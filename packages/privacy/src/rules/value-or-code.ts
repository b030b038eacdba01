import type { SecretKind } from './secret-names.ts';
import {
  isFiller,
  isKeyLike,
  isOdd,
  isPasswordLike,
  isPlaceholder,
  isStandIn,
  LONG_KEY_CHARS,
} from './words.ts';

/** How a name is joined to what follows it, which says how surely that is a literal value. */
export type Joint =
  /** `name=x`, `--name x`, `<name>x`: nearly always literal. */
  | 'setting'
  /** `name: x`, `name = x`: a settings file, but as often code or a sentence. */
  | 'field'
  /** `getToken('x')`, `('name', 'x')`: most often another name. */
  | 'argument'
  /** Only a space, a dash or a bar, as when OCR joins a label to its field. */
  | 'space';

/** A secret's name, as it was written. */
export interface Naming {
  kind: SecretKind;
  name: string;
  joint: Joint;
}

/** A call, an index, a member, a generic type or the start of a block. Not `Summer(2024)` or `ann.lee99`. */
const EXPRESSION =
  /^[&*!(@:]?([a-z_$]+\d{0,3}[a-z_$]*)(?:\((?!\d+\)?$)|[[<]|(?:\??\.|::|->)[a-z_$]{2}(?![a-z]*\d\d$))|^[({|>=-]+[a-z]*$/i;
const VARIABLE = /^(?:pass(?:word|wd)?|pwd|secret|token)\d?$/i;
/** The last word of a type's or a variable's name, as in `SecretStr` or `new_password`. */
const COMPOUND =
  /(?:_|(?<=[a-z\d])(?=[A-Z])|^(?=[A-Z]))(?:[Pp]ass(?:word)?|[Ss]ecret|[Tt]oken|[Hh]ash|[Ii]nput|[Vv]alue|[Ss]tr(?:ing)?|Buffer|Array|Field|Type)$/;
/** Forms and translation files give a secret's name to a label, a rule or an action. */
const ABOUT_A_SECRET = /^(?:Pass[a-z]*|Secret|string|required|optional|[A-Z_]*(?:PASSWORD|SECRET)[A-Z_]*)$/;
const MENTION = /pass|pwd|secret|token|key/i;
/** A path is a password's file, or the shell's working folder. */
const PATH = /^(?:~|\.\.?)?\/[a-z._-]+(?:\/|$)/;

const isLongKey = (value: string) => value.length >= LONG_KEY_CHARS && !/\s/.test(value) && isKeyLike(value);

/** Whether a name is in capitals, as an environment variable is, but for a letter or two that OCR took for small. */
export const isConstant = (name: string): boolean =>
  /[A-Z]{2}/.test(name) && !/[a-z]{3}|[A-Z][a-z]{2}$/.test(name);

/** Whether a name is also an everyday word, as in "PASS: TestLogin2" or "second pass: emit". */
export const isEveryday = (name: string): boolean => /^(?:pass|pin|otp|pw|cv[vc])$/i.test(name);

/** Whether a string literal after a secret's name is that secret. */
export function isQuotedSecret(value: string, { kind, name, joint }: Naming): boolean {
  if (kind === 'hint') return isLongKey(value);
  const [first = '', ...others] = value.split(' ');
  const isOneWord = others.length === 0;
  if (joint === 'argument' || (joint === 'space' && kind === 'key')) return isOneWord && isKeyLike(value);
  if (kind === 'key') {
    const isLiteral =
      isConstant(name) || isPasswordLike(value) || (value.length >= LONG_KEY_CHARS && value.includes('-'));
    return isKeyLike(first) || (isOneWord && value.length >= 8 && isLiteral && !isStandIn(value));
  }
  if (value.length < 3 || isPlaceholder(value) || /^(?:https?:\/)?\/[a-z/]/.test(value)) return false;
  if (joint === 'setting') return true;
  if (joint === 'space') return isOneWord && !isEveryday(name) && !isFiller(value);
  return isOneWord ? !ABOUT_A_SECRET.test(value) : !MENTION.test(value) && !others.some(isFiller);
}

function isCode(value: string, after: string, { name, joint }: Naming): boolean {
  if (joint === 'setting' && (isConstant(name) || /^[-?&;]/.test(name))) return false;
  const expression = EXPRESSION.exec(value);
  if (expression) return !isOdd(expression[1] ?? '');
  if (/^[a-z]/.test(name) && (VARIABLE.test(value) || COMPOUND.test(value))) return true;
  // An argument or a statement. After `name=`, a semicolon is a connection string's.
  return (joint === 'setting' ? /^[,)]/ : /^[,;)]/).test(after) && /^[a-z_]+$/i.test(value) && !isOdd(value);
}

/** Whether a bare word after a secret's name is that secret. `after` is the rest of its row. */
export function isBareSecret(value: string, after: string, naming: Naming): boolean {
  const { kind, name, joint } = naming;
  if (isPlaceholder(value) || isCode(value, after, naming)) return false;
  if (kind === 'hint' || (kind === 'key' && joint === 'space')) return isLongKey(value);
  if (kind === 'key') {
    return (
      isKeyLike(value) || (joint === 'setting' && value.length >= 6 && !isStandIn(value) && !isFiller(value))
    );
  }
  if (joint === 'setting') return value.length >= 3 && !(/PWD$/.test(name) ? /^\// : PATH).test(value);
  if (isEveryday(name)) {
    const isNumber = (/^cv/i.test(name) ? /^\d{3,4}$/ : /^\d{4,8}$/).test(value);
    return /^pass$/i.test(name)
      ? name === 'pass' && joint === 'field' && !isNumber && isPasswordLike(value)
      : isNumber;
  }
  if (isPasswordLike(value)) return joint === 'field' || value.length >= 6;
  const isAssigned = joint === 'field' || (isConstant(name) && name.includes('_'));
  const endsRow = /^(?:\s*$|\s+#|\t|\s+\w+=)/.test(after);
  return (
    isAssigned &&
    endsRow &&
    /^(?![A-Z_]+$)[A-Za-z][!-~]{3,}$/.test(value) &&
    !isFiller(value) &&
    !isStandIn(value)
  );
}
