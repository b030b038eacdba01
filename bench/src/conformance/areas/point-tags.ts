import { createTagParser, type PointTag, parseTags } from '@screen-companion/pointing';
import type { Area, Fields } from '../area.ts';
import { expectEqual } from '../expect.ts';

interface Parsed {
  clean_text: string;
  targets: Fields[];
}

/** A reply gives the same text and tags whether it comes whole or a character at a time. */
function expectParsed(reply: string, expected: Parsed, targetOf: (tag: PointTag) => Fields): void {
  const { text, tags } = parseTags(reply);
  expectEqual({ clean_text: text, targets: tags.map(targetOf) }, expected);
  const parser = createTagParser();
  const parts = [...[...reply].flatMap((character) => parser.push(character)), ...parser.end()];
  expectEqual(parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join(''), text, 'streamed');
  expectEqual(
    parts.flatMap((part) => (part.type === 'tag' ? part.tag : [])),
    tags,
    'streamed',
  );
}

const parsed =
  (clean_text: string, ...targets: Fields[]) =>
  () => ({ clean_text, targets });

/** OpenHuman's tags. A target with no `screen_index` is on the turn's own screen. */
export const pointTags: Area<string, Parsed> = {
  check: (reply, expected) =>
    expectParsed(reply, expected, ({ screenIndex, ...tag }) => ({ ...tag, screen_index: screenIndex })),
  ours: {
    'mid-sentence': (upstream) => ({ ...upstream, clean_text: 'Open Layers and pick the top one.' }),
    'two-in-order': (upstream) => ({ ...upstream, clean_text: 'Tick Agree before Continue.' }),
    'no-screen': parsed('Use the filter.', { x: 230, y: 75, label: 'Filter' }),
    'spaces-inside': parsed('Use the filter.', { x: 230, y: 75, label: 'Filter', screen_index: 0 }),
    'colon-in-label': parsed('Pick this one.', { x: 700, y: 480, label: 'Ratio 16:9', screen_index: 0 }),
    'words-for-numbers': parsed('Try the menu.'),
    'cut-off': parsed('Try the menu.'),
  },
};

/** Clicky's tags. Its screens count from 1 and ours from 0, so our `screen2` is its number 3. */
export const clickyPointTags: Area<string, Parsed> = {
  check: (reply, expected) =>
    expectParsed(reply, expected, ({ x, y, label = null, screenIndex }) => ({
      x,
      y,
      label,
      screen_number: screenIndex === undefined ? null : screenIndex + 1,
    })),
  ours: {
    'other-screen': (upstream) => ({ ...upstream, targets: [{ ...upstream.targets[0], screen_number: 3 }] }),
    'screen-without-label': parsed('Over here.', { x: 220, y: 610, label: null, screen_number: 3 }),
    'not-at-the-end': parsed('Press Share next.', { x: 1190, y: 28, label: 'Share', screen_number: null }),
  },
};
