import { createRedactor } from '@screen-companion/privacy';
import { expect, it } from 'vitest';
import { scriptedVoice } from '../testing/index.ts';
import { narrate } from './narrator.ts';

async function narrated(reply: string) {
  const voice = scriptedVoice();
  const options = { voice, redact: createRedactor({}).redact, signal: new AbortController().signal };
  let shown = '';
  for await (const part of narrate(options, (narrator) => [...reply].forEach(narrator.write))) {
    if (part.type === 'text') shown += part.text;
  }
  return { shown, said: voice.said };
}

it.each([
  [
    'Pi is 3.14 or so. Use a tool (e.g. a ruler). Done!',
    ['Pi is 3.14 or so.', 'Use a tool (for example a ruler).', 'Done!'],
  ],
  ['Yes, it is there. Go left, then up.', ['Yes,', 'it is there.', 'Go left, then up.']],
  ['## Steps\n1. Click **Save**\n- Open `my_file.ts`', ['Steps', '1. Click Save', 'Open my_file.ts']],
  [
    'See https://www.example.com/a/b?c=1. Or [the docs](https://example.com).',
    ['See example.com.', 'Or the docs.'],
  ],
  ['Try this.\n```js\nconst a = 1. + b;\n```\nThen run it.', ['Try this.', 'Then run it.']],
  ['右上です。クリックしてください。', ['右上です。', 'クリックしてください。']],
])('shows %j whole, and speaks it naturally', async (reply, said) => {
  expect(await narrated(reply)).toEqual({ shown: reply, said });
});

it('splits a reply that never ends a sentence', async () => {
  const { said } = await narrated('word '.repeat(300));
  expect(Math.max(...said.map(({ length }) => length))).toBeLessThan(300);
  expect(said.join(' ').split(' ')).toHaveLength(300);
});

it('neither shows nor speaks a secret that arrives a character at a time', async () => {
  const card = ['4111', '1111', '1111', '1111'].join(' ');
  const { shown, said } = await narrated(
    `Set DB_PASSWORD=${'hunter2'.repeat(2)} and pay with ${card} today.`,
  );
  expect(`${shown} ${said}`).not.toMatch(/hunter|111/);
  expect(shown).toMatch(/^Set DB_PASSWORD=.* and pay with .* today\.$/);
});
