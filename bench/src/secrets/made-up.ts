import type { Random } from '../random.ts';

/** A secret that opens nothing, and the names that a page or a file would give it. */
export interface MadeUpSecret {
  kind: string;
  value: string;
  label: string;
  variable: string;
}

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPPER = LOWER.toUpperCase();
const DIGITS = '0123456789';
const BASE62 = LOWER + UPPER + DIGITS;
const URL_SAFE = `${BASE62}-_`;
const BASE32 = `${UPPER}234567`;
/** The alphabet of hashes and of hex tokens. */
export const HEX = `${DIGITS}abcdef`;
/** The alphabet of key files. */
export const BASE64 = `${BASE62}+/`;
const NOUNS = 'maple otter violet harbor copper falcon meadow walnut ember glacier tundra pepper'.split(' ');

/** Random characters from an alphabet. */
export const drawn = (random: Random, alphabet: string, length: number): string =>
  Array.from({ length }, () => random.pick([...alphabet])).join('');

const groups = (random: Random, alphabet: string, lengths: number[], joint: string) =>
  lengths.map((length) => drawn(random, alphabet, length)).join(joint);

/** Ordinary as an id, and a secret only under a secret's name. */
export const uuid = (random: Random): string => groups(random, HEX, [8, 4, 4, 4, 12], '-');

const base64url = (text: string) => Buffer.from(text).toString('base64url');

/** One that a person chose or a manager generated. With `inUrl`, it has nothing that a URL would escape. */
export function password(random: Random, inUrl = false): string {
  const noun = random.pick(NOUNS);
  return random.pick([
    () => noun + random.int(10, 9999),
    () => `${noun.replace(/^./, (first) => first.toUpperCase())}${random.int(1990, 2030)}!`,
    () => [noun, random.pick(NOUNS), random.pick(NOUNS)].join('-'),
    () => noun + random.pick(NOUNS),
    () => drawn(random, BASE62, random.int(10, 20)),
    () =>
      drawn(random, BASE62, 2) + drawn(random, inUrl ? URL_SAFE : `${BASE62}!@#$%^&*`, random.int(10, 16)),
  ])();
}

/** A Visa or Mastercard number with a valid check digit, in fours. */
export function cardNumber(random: Random): string {
  const body = random.pick(['41', '45', '49', '51', '54']) + drawn(random, DIGITS, 13);
  const sum = [...body].reduce(
    (total, digit, at) => total + Number(at % 2 ? digit : '0246813579'[Number(digit)]),
    0,
  );
  return `${body}${(10 - (sum % 10)) % 10}`.replace(/\d{4}(?=\d)/g, '$& ');
}

/** A list of codes, all in one of the forms that sites use. */
export function recoveryCodes(random: Random, count: number): string[] {
  const [alphabet, lengths, joint] = random.pick<[string, number[], string]>([
    [HEX, [5, 5], '-'],
    [LOWER + DIGITS, [4, 4], '-'],
    [DIGITS, [4, 4], ' '],
    [UPPER + DIGITS, [4, 4, 4], '-'],
    [HEX, [16], ''],
  ]);
  return Array.from({ length: count }, () => groups(random, alphabet, lengths, joint));
}

type Maker = [kind: string, label: string, variable: string, make: (random: Random) => string];

const prefixed = (parts: string[], alphabet: string, length: number) => (random: Random) =>
  parts.join('') + drawn(random, alphabet, length);

const SELF_EVIDENT: Maker[] = [
  ['openai', 'Secret key', 'OPENAI_API_KEY', prefixed(['sk-', 'proj-'], URL_SAFE, 96)],
  [
    'anthropic',
    'API key',
    'ANTHROPIC_API_KEY',
    (r) => `${prefixed(['sk-', 'ant-api03-'], URL_SAFE, 93)(r)}AA`,
  ],
  ['github', 'Personal access token', 'GITHUB_TOKEN', prefixed(['gh', 'p_'], BASE62, 36)],
  [
    'github',
    'Fine-grained token',
    'GH_PAT',
    (r) => ['github', 'pat', groups(r, BASE62, [22, 59], '_')].join('_'),
  ],
  ['gitlab', 'Your new project access token', 'CI_PUSH', prefixed(['gl', 'pat-'], URL_SAFE, 20)],
  ['aws', 'Access key', 'AWS_ACCESS_KEY_ID', prefixed(['AK', 'IA'], BASE32, 16)],
  ['aws', 'Secret access key', 'AWS_SECRET_ACCESS_KEY', prefixed([], BASE64, 40)],
  ['google', 'Your API key', 'MAPS_KEY', prefixed(['AI', 'zaSy'], URL_SAFE, 33)],
  ['stripe', 'Secret key', 'STRIPE_SK', prefixed(['sk', '_live_'], BASE62, 24)],
  [
    'slack',
    'Bot User OAuth Token',
    'SLACK_BOT',
    (r) => ['xoxb', groups(r, DIGITS, [12, 13], '-'), drawn(r, BASE62, 24)].join('-'),
  ],
  [
    'discord',
    'Token',
    'DISCORD_TOKEN',
    (r) => `${base64url(drawn(r, DIGITS, 19))}.${groups(r, URL_SAFE, [6, 38], '.')}`,
  ],
  ['telegram', 'HTTP API', 'TG_BOT', (r) => `${drawn(r, DIGITS, 10)}:AA${drawn(r, URL_SAFE, 33)}`],
  [
    'jwt',
    'service_role',
    'SESSION',
    (r) =>
      [base64url('{"alg":"HS256"}'), base64url(`{"sub":"${uuid(r)}"}`), drawn(r, URL_SAFE, 43)].join('.'),
  ],
  ['npm', 'Automation', 'NODE_AUTH_TOKEN', prefixed(['np', 'm_'], BASE62, 36)],
  ['hugging face', 'Read access', 'HF_TOKEN', prefixed(['h', 'f_'], LOWER + UPPER, 34)],
  ['sendgrid', 'API Key Created', 'SENDGRID', (r) => `SG.${groups(r, URL_SAFE, [22, 43], '.')}`],
  ['shopify', 'Admin API', 'SHOP_ADMIN', prefixed(['shp', 'at_'], HEX, 32)],
  ['unnamed', 'Primary', 'UPSTREAM', (r) => drawn(r, BASE62, r.int(32, 48))],
  ['unnamed', 'key1', 'STORAGE', (r) => `${drawn(r, BASE64, 86)}==`],
];

const NAMED: Maker[] = [
  ['hex', 'Auth Token', 'TWILIO_AUTH_TOKEN', prefixed([], HEX, 32)],
  ['hex', 'Client secret', 'CLIENT_SECRET', prefixed([], HEX, 40)],
  ['hex', 'Signing Secret', 'SECRET_KEY_BASE', prefixed([], HEX, 64)],
  ['uuid', 'API Key', 'HEROKU_API_KEY', uuid],
  ['short', 'Access token', 'ACCESS_TOKEN', prefixed([], LOWER + DIGITS, 20)],
  ['two-factor', 'Setup key', 'TOTP_SECRET', prefixed([], BASE32, 16)],
  ['password', 'Password', 'DB_PASSWORD', password],
  ['password', 'Admin password', 'SMTP_PASS', password],
  ['password', 'Temporary password', 'REDIS_PASSWORD', password],
];

/** Any kind of secret; with `unnamed`, only a kind that a person would know for one with no name near it. */
export function madeUpSecret(random: Random, unnamed = false): MadeUpSecret {
  const speaksForItself = unnamed || random.next() < 0.55;
  const [kind, label, variable, make] = random.pick(speaksForItself ? SELF_EVIDENT : NAMED);
  return { kind, label, variable, value: make(random) };
}
