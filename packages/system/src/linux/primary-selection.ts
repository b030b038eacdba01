import { on } from 'node:events';
import type { X11 } from './x11-connection.ts';

const ANSWER_TIMEOUT_MS = 500;
const INPUT_ONLY = 2;

/** The PRIMARY selection, if the program that made `window` owns it. The clipboard is another selection. */
export async function readPrimary(x: X11, window: number): Promise<string | undefined> {
  const [primary, utf8] = await Promise.all([x.atom('PRIMARY'), x.atom('UTF8_STRING')]);
  const owner = await x.request<number>('GetSelectionOwner', primary);
  if (!owner || x.makerOf(owner) !== x.makerOf(window)) return undefined;

  const receiver = Number(x.client.AllocID?.());
  x.client.CreateWindow?.(receiver, x.root, 0, 0, 1, 1, 0, 0, INPUT_ONLY, 0, {});
  try {
    const events = on(x.client, 'event', { signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) });
    x.client.ConvertSelection?.(receiver, primary, utf8, primary, 0);
    for await (const [event] of events)
      if (event.name === 'SelectionNotify' && event.requestor === receiver) break;
    // Another type means a refusal, or a selection so large that it comes in pieces. U+FFFC stands for a control.
    const { type, data } = await x.property(receiver, 'PRIMARY');
    return type === utf8 ? data.toString().replaceAll('\uFFFC', '') : undefined;
  } catch {
    return undefined;
  } finally {
    x.client.DestroyWindow?.(receiver);
  }
}
