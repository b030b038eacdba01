import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createTagParser, type PointTag, parseTags } from './tags.ts';

function streamed(pieces: readonly string[]): ReturnType<typeof parseTags> {
  const parser = createTagParser();
  const parts = [...pieces.flatMap((piece) => parser.push(piece)), ...parser.end()];
  return {
    text: parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join(''),
    tags: parts.flatMap((part) => (part.type === 'tag' ? part.tag : [])),
  };
}

it.each<[string, string, PointTag[]]>([
  [
    'Click [POINT:10,20:Bot:screen0] on the left.',
    'Click on the left.',
    [{ x: 10, y: 20, label: 'Bot', screenIndex: 0 }],
  ],
  ['Here [POINT: 10, 20.5: Bot].', 'Here.', [{ x: 10, y: 20.5, label: 'Bot' }]],
  ['[POINT:-1,42:button]', '', [{ x: -1, y: 42, label: 'button' }]],
  ['[POINT:10,20:screen1]', '', [{ x: 10, y: 20, screenIndex: 1 }]],
  [
    '[POINT:10,20:Step 2: Save? Yes:screen1]',
    '',
    [{ x: 10, y: 20, label: 'Step 2: Save? Yes', screenIndex: 1 }],
  ],
  [
    '[POINT:1,2:a] then [POINT:3,4:b]',
    'then',
    [
      { x: 1, y: 2, label: 'a' },
      { x: 3, y: 4, label: 'b' },
    ],
  ],
  ['See [POINT:1,2:rows[0]] here', 'See here', [{ x: 1, y: 2, label: 'rows[0]' }]],
  ['Done. [POINT:none]', 'Done.', []],
  ['look there. [POINT:12', 'look there.', []],
  ['One [POINT:1,2\nTwo', 'One\nTwo', []],
  ['arr[0], [note], [[P] and a[point:end] [', 'arr[0], [note], [[P] and a[point:end] [', []],
])('reads %j the same whole and split at every character', (reply, text, tags) => {
  expect(parseTags(reply)).toEqual({ text, tags });
  expect(streamed([...reply])).toEqual({ text, tags });
  for (let at = 1; at < reply.length; at++)
    expect(streamed([reply.slice(0, at), reply.slice(at)])).toEqual({ text, tags });
});

it('holds back only what may be a tag', () => {
  const parser = createTagParser();
  expect(parser.push('Use rows[PO')).toEqual([{ type: 'text', text: 'Use rows' }]);
  expect(parser.push('S]')).toEqual([{ type: 'text', text: '[POS]' }]);
});

it('finds every tag, shows no part of one and loses no word, however a reply is split', () => {
  const word = fc.constantFrom('Click', 'a[0]', '[note]', 'é設定', '3.14', '[Pa', 'POINT:');
  const tag = fc.record({ x: fc.integer(), y: fc.nat(), label: fc.constantFrom('Save', 'a: b', '設定') });
  const reply = fc.array(fc.oneof(word, tag));
  const property = fc.property(reply, fc.integer({ min: 1, max: 9 }), (items, size) => {
    const text = items
      .map((item) => (typeof item === 'string' ? item : `[POINT:${item.x},${item.y}:${item.label}]`))
      .join(' ');
    const parsed = streamed(text.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? []);
    expect(parsed.tags).toEqual(items.filter((item) => typeof item !== 'string'));
    expect(parsed.text).toBe(items.filter((item) => typeof item === 'string').join(' '));
  });
  fc.assert(property, { seed: 1 });
});
