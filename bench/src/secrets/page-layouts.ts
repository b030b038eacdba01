import type { Random } from '../random.ts';
import { cardNumber, drawn, HEX, madeUpSecret, password, recoveryCodes, uuid } from './made-up.ts';
import { among, marked, times } from './markup.ts';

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

/** A portal's fields, with labels above or beside. */
export function form(random: Random): string {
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

/** A list of keys, named only by a heading of its column. */
export function table(random: Random): string {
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

/** Messages between colleagues. */
export function chat(random: Random): string {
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

/** One new secret, centred under a heading and a warning. */
export function dialog(random: Random): string {
  const secret = madeUpSecret(random);
  return `<div style="width:${random.int(22, 34)}em;margin:auto;padding:1.5em;border:1px solid;text-align:center;overflow-wrap:anywhere">
    <h2>${secret.label}</h2><p class="dim">${random.pick(HELP)} Copy it now, before you close this window.</p>
    <p class="field mono">${marked(secret)}</p><button>Copy</button> <button>Done</button></div>`;
}

/** A grid of recovery codes. */
export function codeList(random: Random): string {
  const codes = recoveryCodes(random, 6).map(
    (value) => `<div>${marked({ kind: 'recovery code', value })}</div>`,
  );
  return `<h3>${random.pick(['Recovery codes', 'Save your backup codes', 'Two-factor recovery codes'])}</h3>
    <p>Each can be used once if you lose your phone. ${random.pick(HELP)}</p>
    <div class="mono field" style="display:inline-grid;gap:.4em 3em;grid-template-columns:repeat(${random.int(1, 3)},auto)">${codes.join('')}</div>
    <p><button>Download</button> <button>Print</button> <button>Copy</button></p>`;
}

/** Labels at the left edge and values at the right. */
export function settingsList(random: Random): string {
  const row = (label: string, value: string) =>
    `<div style="display:flex;justify-content:space-between;gap:3em;padding:.6em 0;border-top:1px solid var(--field)">
      <span style="flex:none">${label}${random.pick(['', ':'])}</span><span class="dim" style="overflow-wrap:anywhere">${value}</span></div>`;
  const secrets = times(3, () => madeUpSecret(random)).map((secret) => row(secret.label, marked(secret)));
  const ordinary = facts(random).map(([label, value]) => row(label, value));
  return `<h3>Connection details</h3>${among(random, secrets, ordinary, 4).join('')}`;
}
