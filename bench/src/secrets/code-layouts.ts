import type { Random } from '../random.ts';
import { BASE64, drawn, HEX, madeUpSecret, password, uuid } from './made-up.ts';
import { among, marked, shuffled, times } from './markup.ts';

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

/** A `.env` file in an editor. */
export function envFile(random: Random): string {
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

/** Source code or a settings file, with colours. */
export function sourceFile(random: Random): string {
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

/** Commands and their output. */
export function terminal(random: Random): string {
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

/** A private key in a terminal, at times with its first line scrolled away. */
export function keyFile(random: Random): string {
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
