import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { failure, messageOf } from '@screen-companion/errors';

type Reply<T> = (error: Error | null, value: T) => void;
type Values = Record<string, number>;

/** A run of pixels or any other rectangle, as the Shape extension takes it. */
export type Rectangle = [x: number, y: number, width: number, height: number];

interface Shape {
  Op: { Set: number };
  Kind: { Bounding: number; Input: number };
  Rectangles(op: number, kind: number, window: number, x: number, y: number, rectangles: Rectangle[]): void;
  Mask(op: number, kind: number, window: number, x: number, y: number, bitmap: number): void;
}

interface Fixes {
  SelectSelectionInput(window: number, selection: number, mask: number): void;
}

/** The requests that are used of the `x11` package, which has no types of its own. */
interface Client extends EventEmitter {
  screenNum: number | string;
  require(name: string, reply: Reply<unknown>): void;
  sync(): Promise<void>;
  AllocID(): number;
  ReleaseID(id: number): void;
  InternAtom(onlyIfExists: boolean, name: string, reply: Reply<number>): void;
  GetSelectionOwner(selection: number, reply: Reply<number>): void;
  QueryPointer(window: number, reply: Reply<{ rootX: number; rootY: number }>): void;
  CreateColormap(id: number, window: number, visual: number, allocate: number): void;
  CreateWindow(
    id: number,
    parent: number,
    ...rest: [...Rectangle, border: number, depth: number, kind: number, visual: number, values: Values]
  ): void;
  ChangeWindowAttributes(window: number, values: Values): void;
  ChangeProperty(
    mode: number,
    window: number,
    name: number,
    type: number,
    bits: number,
    data: string | number[],
  ): void;
  ConfigureWindow(window: number, values: Values): void;
  MapWindow(window: number): void;
  RaiseWindow(window: number): void;
  DestroyWindow(window: number): void;
  ClearArea(window: number, ...rest: [...Rectangle, exposures: number]): void;
  CreatePixmap(id: number, drawable: number, depth: number, width: number, height: number): void;
  FreePixmap(id: number): void;
  CreateGC(id: number, drawable: number, values: Values): void;
  FreeGC(id: number): void;
  PutImage(
    format: number,
    drawable: number,
    context: number,
    ...rest: [
      width: number,
      height: number,
      x: number,
      y: number,
      leftPad: number,
      depth: number,
      data: Buffer,
    ]
  ): void;
}

interface Display {
  client: Client;
  screen: { root: number; depths: Record<number, Record<number, { class: number }>> }[];
}

const TRUE_COLOR = 4;

/** An open connection, with what every window needs. */
export type Connection = Awaited<ReturnType<typeof connect>>;

/** Connects to `DISPLAY`, and chooses a visual with an alpha channel if the server has one. */
export async function connect() {
  const { client, screen } = await openDisplay().catch((error) => {
    throw failure(
      'no_display',
      `The pointer cannot be shown, because there is no X display (${messageOf(error)}).`,
      'Start Screen Companion from a desktop session, with DISPLAY set.',
    );
  });
  const { root = 0, depths = {} } = screen[Number(client.screenNum)] ?? {};
  const depth = depths[32] ? 32 : 24;
  const [visual] = Object.entries(depths[depth] ?? {}).find(([, kind]) => kind.class === TRUE_COLOR) ?? [];
  if (!visual) {
    throw failure(
      'no_true_color',
      'The pointer cannot be shown on this display.',
      'Set it to 24-bit colour.',
    );
  }
  const colormap = client.AllocID();
  client.CreateColormap(colormap, root, Number(visual), 0);
  const extension = promisify(client.require.bind(client));
  const intern = promisify(client.InternAtom.bind(client));
  return {
    client,
    root,
    depth,
    visual: Number(visual),
    colormap,
    shape: (await extension('shape')) as Shape,
    fixes: (await extension('fixes')) as Fixes,
    atom: (name: string) => intern(false, name),
  };
}

async function openDisplay(): Promise<Display> {
  // The library would try display 0, which may be someone else's.
  if (!process.env.DISPLAY) throw new Error('DISPLAY is not set');
  const x11: { createClient(options: object, reply: Reply<Display>): void } = createRequire(import.meta.url)(
    'x11',
  );
  return promisify(x11.createClient)({ shm: false });
}
