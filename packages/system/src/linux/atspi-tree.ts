import type { Role } from '@screen-companion/pointing';
import type { Rect } from '../screen/survey.ts';
import type { Accessible, Unread } from '../tree/accessible.ts';
import { type Atspi, STATE } from './atspi.ts';
import type { Ref } from './dbus.ts';

/** Values of AtspiRole. The numbers are stable, where the names differ between versions. */
export const ROLE = { comboBox: 11, password: 40, terminal: 60, text: 61, entry: 79, webDocument: 95 };
const ROLES = new Map(
  Object.entries({
    text: [29, 116, ROLE.terminal], // label, static
    heading: [83],
    button: [43, 62, 129], // push, toggle, menu button
    link: [88],
    field: [ROLE.comboBox, ROLE.password, ROLE.text, ROLE.entry, 51, 52], // slider, spin button
    checkbox: [7, 44, 130], // check box, radio button, switch
    menu_item: [8, 35, 45], // check, plain, radio
    tab: [37],
    item: [10, 32, 56, 57, 91], // column header, list item, table cell, table column header, tree item
    image: [26, 27], // icon, image
    dialog: [16, 19], // dialog, file chooser
    menu: [33],
  } satisfies Record<Role, number[]>).flatMap(([role, numbers]) =>
    numbers.map((each) => [each, role as Role] as const),
  ),
);
/** Scroll pane, viewport, web document. */
const CLIPPING = [49, 68, ROLE.webDocument];
/** GTK 3 puts what is not mapped at the least 32-bit integer. */
const NOWHERE = -(2 ** 30);

/**
 * How a toolkit's coordinates map to the screen's, judged by what it says of its own window. GTK divides them by
 * its scale, and GTK 4 knows only places within the window.
 */
export function calibrate(reported: Rect, actual: Rect) {
  const scale = Math.max(1, Math.round((4 * actual.width) / reported.width) / 4);
  const from: 'window' | 'screen' = reported.x === 0 && reported.y === 0 ? 'window' : 'screen';
  const border = Math.max(0, (actual.width - scale * reported.width) / 2);
  const titleBar = Math.max(0, actual.height - scale * reported.height - border);
  const origin = from === 'window' ? { x: actual.x + border, y: actual.y + titleBar } : { x: 0, y: 0 };
  const place = ({ x, y, width, height }: Rect): Rect => ({
    x: origin.x + x * scale,
    y: origin.y + y * scale,
    width: width * scale,
    height: height * scale,
  });
  return { from, place };
}

/** The tree under a top-level frame, which the X server says is at `actual`. */
export async function treeOf(atspi: Atspi, frame: Ref, actual: Rect): Promise<Unread> {
  const { from, place } = calibrate(await atspi.extents(frame, 'screen'), actual);
  const contentOf = (ref: Ref) => atspi.call<string>(ref, 'Text.GetText', 'ii', 0, -1).catch(() => '');
  const choiceOf = (ref: Ref) =>
    atspi
      .call<Ref>(ref, 'Selection.GetSelectedChild', 'i', 0)
      .then(atspi.name)
      .catch(() => contentOf(ref));

  async function read(ref: Ref): Promise<Accessible> {
    const [number, has, extents] = await Promise.all([
      atspi.role(ref),
      atspi.states(ref),
      atspi.extents(ref, from).catch(() => undefined),
    ]);
    const readOnly = number === ROLE.terminal || (number === ROLE.text && !has(STATE.editable));
    const role = readOnly ? 'text' : ROLES.get(number);
    const secret = number === ROLE.password;
    const [text, value] = await Promise.all([
      readOnly ? contentOf(ref) : role ? atspi.name(ref) : '',
      role === 'field' && !secret ? (number === ROLE.comboBox ? choiceOf : contentOf)(ref) : undefined,
    ]);
    return {
      role,
      text,
      value,
      private: secret,
      rect: extents && extents.x > NOWHERE ? place(extents) : undefined,
      showing: has(STATE.showing),
      clips: CLIPPING.includes(number),
      children: async () => (await atspi.children(ref)).map((child) => () => read(child)),
    };
  }

  return () => read(frame);
}
