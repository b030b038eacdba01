import type { Random } from '../random.ts';
import { BASE64, cardNumber, drawn, HEX, madeUpSecret, password, recoveryCodes, uuid } from './made-up.ts';

const escaped = (text: string) => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
const marked = ({ kind, value }: { kind: string; value: string }) =>
  `<span data-secret="${kind}">${escaped(value)}</span>`;
const times = <T>(count: number, make: (at: number) => T) =>
  Array.from({ length: count }, (_, at) => make(at));

function shuffled<T>(random: Random, items: T[]): T[] {
  const keyed = items.map((item) => ({ item, key: random.next() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** Mixes the secrets' rows with a few ordinary ones. */
const among = (random: Random, secrets: string[], ordinary: string[], count: number) =>
  shuffled(random, [...secrets, ...shuffled(random, ordinary).slice(0, count)]);

const HELP = [
  'For security, you can view this only once.',
  'Keep it somewhere safe and never share it.',
  'Anyone who has it can act on your behalf.',
];

function facts(random: Random): [string, string][] {
  return [
    ['Application ID', drawn(random, '0123456789', 18)],
    ['Tenant', uuid(random)],
    ['Last deploy', drawn(random, HEX, 40)],
    ['Redirect URL', 'https://app.example.com/oauth2/callback'],
    ['Owner', 'platform-team@example.com'],
    ['Region', 'eu-west-2'],
    ['Token lifetime', '90 days'],
    ['Password', 'Last changed three months ago'],
  ];
}

function form(random: Random): string {
  const direction = random.pick(['column', 'column', 'row']);
  const look = random.pick(['field', 'field mono', 'mono', '']);
  const capitals = random.pick(['none', 'none', 'uppercase']);
  const labelWidth = direction === 'row' ? `${random.int(11, 16)}em` : 'auto';
  const width = random.pick(['auto', 'auto', `${random.int(16, 28)}em`]);
  const row = (label: string, value: string, buttons: string[]) =>
    `<div style="display:flex;flex-direction:${direction};gap:.4em;margin-bottom:.9em">
      <b style="flex:none;width:${labelWidth};text-transform:${capitals}">${label}</b>
      ${direction === 'column' && random.next() < 0.3 ? `<span class="dim">${random.pick(HELP)}</span>` : ''}
      <div style="display:flex;gap:.6em;align-items:center"><div class="${look}" style="width:${width};overflow-wrap:anywhere">${value}</div>
      ${buttons.map((name) => `<button>${name}</button>`).join('')}</div></div>`;
  const secrets = times(3, () => madeUpSecret(random)).map((secret) =>
    row(secret.label, marked(secret), random.pick([['Copy'], ['Copy', 'Reset Token'], ['Hide'], []])),
  );
  const ordinary = facts(random).map(([label, value]) => row(label, value, []));
  return `<h3>Credentials</h3>${among(random, secrets, ordinary, 2).join('')}<button>Save Changes</button>`;
}

function table(random: Random): string {
  const cells = (tag: string, texts: string[]) =>
    `<tr>${texts.map((text) => `<${tag}>${text}</${tag}>`).join('')}</tr>`;
  const isHex = random.next() < 0.4;
  const rows = ['Production', 'Staging', 'Nightly build'].map((name) => {
    const secret = isHex ? { kind: 'hex', value: drawn(random, HEX, 32) } : madeUpSecret(random, true);
    return cells('td', [
      name,
      `<span class="mono" style="overflow-wrap:anywhere">${marked(secret)}</span>`,
      `2025-0${random.int(1, 9)}-14`,
      'Revoke',
    ]);
  });
  return `<h3>Access for integrations</h3><p class="dim">Requests must be authenticated. Rotate these often.</p>
    <table>${cells('th', ['Name', random.pick(['Token', 'API key', 'Secret', 'Key']), 'Created', 'Action'])}${rows.join('')}</table>`;
}

function code(random: Random, lines: string[], numbered = random.next() < 0.6): string {
  const breaking = random.pick(['word-break:break-all', 'overflow-wrap:anywhere']);
  const rows = lines.map(
    (line, at) =>
      `<div style="display:flex">${numbered ? `<span class="dim" style="flex:none;width:3em">${at + 1}</span>` : ''}<div style="white-space:pre-wrap;${breaking}">${line}</div></div>`,
  );
  return `<div class="mono code">${rows.join('')}</div>`;
}

function databaseUrl(random: Random): string {
  const [scheme, host] = random.pick([
    ['postgres', 'db.internal:5432/orders'],
    ['mongodb+srv', 'cluster0.example.net/app'],
    ['amqps', 'queue.example.com'],
  ]);
  return `${scheme}://${random.pick(['admin', 'app_rw'])}:${marked({ kind: 'url', value: password(random, true) })}@${host}`;
}

function envFile(random: Random): string {
  const [opening, quote] = [random.pick(['', '', 'export ']), random.pick(['', '', '"', "'"])];
  const line = (name: string, value: string) => `${opening}${name}=${quote}${value}${quote}`;
  const secrets = times(3, () => madeUpSecret(random)).map((secret) => line(secret.variable, marked(secret)));
  const ordinary = [
    line('NODE_ENV', 'production'),
    line('PORT', '8080'),
    line('RELEASE', drawn(random, HEX, 40)),
    line('TENANT_ID', uuid(random)),
    line('TOKEN_TTL_SECONDS', '3600'),
    line('TLS_KEY_FILE', '/etc/ssl/private/server.key'),
    '# Never commit this file to the repository',
  ];
  return code(random, among(random, [...secrets, line('DATABASE_URL', databaseUrl(random))], ordinary, 6));
}

function sourceFile(random: Random): string {
  const camel = (name: string) =>
    name.toLowerCase().replace(/_(.)/g, (_, next: string) => next.toUpperCase());
  const assign = random.pick<(name: string, value: string) => string>([
    (name, value) => `const ${camel(name)} = <i>'${value}'</i>;`,
    (name, value) => `  "${name.toLowerCase()}": <i>"${value}"</i>,`,
    (name, value) => `  ${name.toLowerCase()}: <i>${value}</i>`,
    (name, value) => `${name} = <i>"${value}"</i>`,
  ]);
  const secrets = times(3, () => madeUpSecret(random)).map((secret) =>
    assign(secret.variable, marked(secret)),
  );
  const ordinary = [
    'const token = await getAccessToken(request);',
    'const apiKey = process.env.API_KEY;',
    '  password: string;',
    "import { createHttp2ServerAdapter } from './adapters/http2';",
    'if (!user.passwordHash) throw new UnauthorizedError();',
    `  "requestId": "${uuid(random)}",`,
    '// Refresh the session token before it expires',
    'export function encodeBase64UrlWithoutPadding(bytes) {',
  ];
  return code(random, among(random, secrets, ordinary, 6));
}

function terminal(random: Random): string {
  const secrets = shuffled(random, [
    () =>
      `$ curl -H "Authorization: Bearer ${marked(madeUpSecret(random, true))}" https://api.example.com/v1/me`,
    () => `$ psql ${databaseUrl(random)}`,
    () => `$ cat ~/.deploy\n${marked(madeUpSecret(random, true))}`,
    () => `$ deploy login --token ${marked({ kind: 'hex', value: drawn(random, HEX, 40) })}`,
    () =>
      `$ docker run -e POSTGRES_PASSWORD=${marked({ kind: 'password', value: password(random, true) })} postgres:16`,
    () =>
      `GET /v2/forecast?city=Oslo&amp;api_key=${marked({ kind: 'hex', value: drawn(random, HEX, 32) })} 200`,
    () => `12:04:31 INFO connecting with ${marked(madeUpSecret(random, true))} (attempt 2)`,
  ]);
  const ordinary = [
    `$ git log -1\ncommit ${drawn(random, HEX, 40)}\n    Retry the upload when the token expires`,
    '$ ls -l /var/lib/postgresql/16/main\ndrwx------ 5 postgres postgres 4096 Mar 12 base',
    `Digest: sha256:${drawn(random, HEX, 64)}`,
    `job ${uuid(random)} finished in 42s`,
    'added 312 packages, and audited 313 packages in 9s',
    'Error: password authentication failed for user "admin"',
  ];
  return code(
    random,
    among(
      random,
      secrets.slice(0, 3).map((make) => make()),
      ordinary,
      4,
    ),
    false,
  );
}

function chat(random: Random): string {
  const bubble = (text: string) =>
    `<p class="field" style="max-width:${random.int(20, 34)}em;overflow-wrap:anywhere">${text}</p>`;
  const secrets = [
    `Here you go, try ${marked(madeUpSecret(random, true))} and tell me if it works.`,
    `The wifi password is ${marked({ kind: 'password', value: password(random) })}`,
    `Put it on my card ${marked({ kind: 'card', value: cardNumber(random) })} please`,
  ];
  const ordinary = [
    'I think my password is wrong, can you reset it?',
    'The release notes are at https://example.com/blog/2025/spring-release',
    'Order 7730 1194 shipped on Tuesday and should arrive this week.',
  ];
  return among(random, secrets, ordinary, 3).map(bubble).join('');
}

function keyFile(random: Random): string {
  const armour = (word: string) => `-----${word} ${['RSA', 'PRIVATE', 'KEY'].join(' ')}-----`;
  const body = [
    ...times(random.int(3, 5), () => drawn(random, BASE64, 64)),
    `${drawn(random, BASE64, random.int(2, 30))}==`,
  ];
  const isScrolled = random.next() >= 0.6;
  // The first and last lines are the same in every key, so they count neither as secret nor as ordinary.
  const edge = (word: string) => `<span data-either>${armour(word)}</span>`;
  const opening = isScrolled ? [] : ['$ cat deploy.pem', edge('BEGIN')];
  const key = marked({ kind: 'private key', value: body.join('\n') });
  return code(random, [...opening, key, edge('END'), '$ chmod 600 deploy.pem'], false);
}

function codeList(random: Random): string {
  const codes = recoveryCodes(random, 6).map(
    (value) => `<div>${marked({ kind: 'recovery code', value })}</div>`,
  );
  return `<h3>${random.pick(['Recovery codes', 'Save your backup codes', 'Two-factor recovery codes'])}</h3>
    <p>Each can be used once if you lose your phone. ${random.pick(HELP)}</p>
    <div class="mono field" style="display:inline-grid;gap:.4em 3em;grid-template-columns:repeat(${random.int(1, 3)},auto)">${codes.join('')}</div>
    <p><button>Download</button> <button>Print</button> <button>Copy</button></p>`;
}

/** Each gives the HTML of one pane, with every secret in a `data-secret` span. Forms come twice, being the commonest case. */
export const LAYOUTS = [form, envFile, terminal, sourceFile, table, chat, form, keyFile, codeList];
