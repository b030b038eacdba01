import { type Atspi, STATE } from './atspi.ts';
import { ROLE } from './atspi-tree.ts';
import type { Ref } from './dbus.ts';

const MATCH_ALL = 1;
const MATCH_ANY = 2;
const CANONICAL_ORDER = 1;
/** Stands in an element's text for one of its children. */
const CHILD = '\uFFFC';
/** From a link in a page up to its document. */
const MAX_ANCESTORS = 40;
/** Each costs round trips, and a longer selection comes from PRIMARY anyway. */
const MAX_SELECTED_CHILDREN = 300;
const NULL_PATH = '/org/a11y/atspi/null';

/** Searches inside the app, in one round trip. Throws where the toolkit cannot, as GTK 4 and Qt cannot. */
export function findInside(
  atspi: Atspi,
  root: Ref,
  wanted: { state: number } | { role: number },
): Promise<Ref[]> {
  const bitSet = (bit: number, words: number) =>
    Array.from({ length: words }, (_, word) => (bit >> 5 === word ? 1 << (bit & 31) : 0));
  const states = 'state' in wanted ? bitSet(wanted.state, 2) : [0, 0];
  const roles = 'role' in wanted ? [bitSet(wanted.role, 4), MATCH_ANY] : [[0, 0, 0, 0], MATCH_ALL];
  const rule = [states, MATCH_ALL, [], MATCH_ALL, ...roles, [], MATCH_ALL, false];
  return atspi.call(root, 'Collection.GetMatches', '(aiia{ss}iaiiasib)uib', rule, CANONICAL_ORDER, 0, true);
}

async function selectedIn(atspi: Atspi, ref: Ref, budget: { children: number }): Promise<string> {
  if ((await atspi.role(ref)) === ROLE.password) return '';
  if (!(await atspi.call<number>(ref, 'Text.GetNSelections').catch(() => 0))) return '';
  const ends = await atspi.call<number[]>(ref, 'Text.GetSelection', 'i', 0);
  const start = Math.min(...ends);
  const text = await atspi.call<string>(ref, 'Text.GetText', 'ii', start, Math.max(...ends));
  const pieces = [...text].map(async (character, offset) => {
    if (character !== CHILD) return character;
    if (budget.children-- <= 0) return '';
    const index = await atspi.call<number>(ref, 'Hypertext.GetLinkIndex', 'i', start + offset);
    const link = await atspi.call<Ref>(ref, 'Hypertext.GetLink', 'i', index);
    const child = await atspi.call<Ref>(link, 'Hyperlink.GetObject', 'i', 0);
    const [inner, attributes] = await Promise.all([
      selectedIn(atspi, child, budget),
      atspi.call<string[][]>(child, 'Accessible.GetAttributes'),
    ]);
    const inline = attributes.some(([name, value]) => name === 'display' && value?.startsWith('inline'));
    return inline || !inner || inner.endsWith('\n') ? inner : `${inner}\n`;
  });
  return (await Promise.all(pieces)).join('');
}

/**
 * What the window itself shows as selected: empty for nothing or a password, undefined when it cannot say. It is not
 * `whole` when it spans too many elements to read.
 */
export async function shownSelection(
  atspi: Atspi,
  frame: Ref,
): Promise<{ text: string; whole: boolean } | undefined> {
  let ref = (await findInside(atspi, frame, { state: STATE.focused }).catch(() => [])).at(-1);
  if (!ref) return undefined;
  const budget = { children: MAX_SELECTED_CHILDREN };
  let text = '';
  for (let depth = 0; depth < MAX_ANCESTORS && ref[1] !== NULL_PATH && ref[1] !== frame[1]; depth++) {
    const role = await atspi.role(ref);
    text = await selectedIn(atspi, ref, budget);
    if (text || [ROLE.password, ROLE.webDocument].includes(role)) break;
    ref = await atspi.property<Ref>(ref, 'Accessible', 'Parent');
  }
  return { text: text.replace(/\n$/, ''), whole: budget.children >= 0 };
}
