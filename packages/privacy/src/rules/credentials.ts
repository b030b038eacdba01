import type { Span } from '../redactor.ts';
import { type Page, spanOf } from './page.ts';
import { isKeyLike, isPlaceholder } from './words.ts';

/** In each pattern the secret is the one group, and ends the match. */
const PASSWORDS = [
  // The password of a URL runs to its last "@". OCR may lose a slash or add a space.
  /: ?\/ ?\/? ?[\w.%+@-]{0,64} ?:(?!\d{2,5}[/?#]) ?([^\s"'<>]{1,200}(?: [^\s"'<>@]{1,40})??)(?= ?@ ?[\w[${])/g,
  /\s(?:-u|--user)[ =]["']?(?!\d+:)[\w.@-]{1,64}:([^\s"']{3,200})/g,
  /\b(?:(?:mysql\w{0,5}|mariadb)\b[^\n]{0,120}? -p|(?:sshpass|docker login[^\n]{0,80}?) -p ?|redis-cli[^\n]{0,80}? -a )["']?([^\s"']{3,200})/g,
  /\b[Cc]ookie: ?(?=[\w.-]{1,64}=)([^\n\r"']*)/g,
  /\b(?:IDENTIFIED BY|identified by|PASSWORD|with password) '([^'\n]{3,200})/g,
];
const KEYS = [
  /:\/\/([\w-]{16,200})(?=:?@)/g,
  /(?:[Bb]earer|BEARER|\bBasic(?= [\w+/]{12}))[ \t]?([\w.~+/=-]{8}[\w.~+/=-]*)/g,
];

/** OCR reads "@" as a letter in some fonts. What follows the colon is then the password and the host together. */
const NO_AT_SIGN =
  /:\/\/?[\w.%+-]{0,64}:(?![\dOl]{2,5}\b|port\b|PORT\b)([^\s"'<>@/]{6,200})(?![^\s/]{0,200}@)/g;

/** It may lose the colon as well. A database's host has no capital in it. */
const NO_COLON = /(?:sql|gres|mongodb|srv|redis|amqp)s?:\/\/(?=[\w-]{0,40}[A-Z])([\w-]{14,200})(?=[.@])/g;

const isLiteral = (value: string) => !isPlaceholder(value);

function* groupsOf(text: string, patterns: RegExp[], isSecret: (value: string) => boolean): Iterable<Span> {
  for (const pattern of patterns) {
    for (const match of text.matchAll(pattern)) {
      const [value, { end }] = [match[1] ?? '', spanOf(match)];
      if (isSecret(value.slice(0, 200))) yield { start: end - value.length, end };
    }
  }
}

/** Secrets that are known by their place: in a URL, after `Bearer`, in a command that logs in. */
export function* credentials(page: Page): Iterable<Span> {
  const { text } = page;
  if (page.hasOcr)
    yield* [...groupsOf(text, [NO_AT_SIGN, NO_COLON], isLiteral)].filter(({ start }) => page.isOcr(start));
  yield* groupsOf(text, PASSWORDS, isLiteral);
  yield* groupsOf(text, KEYS, isKeyLike);
}
