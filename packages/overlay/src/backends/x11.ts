import { promisify } from 'node:util';
import { type NativeWindow, type OpenBackend, type Picture, WINDOW_TITLE } from './backend.ts';
import { cutOut } from './cut-out.ts';
import { type Connection, connect } from './x11-client.ts';

const INPUT_OUTPUT = 1;
const Z_PIXMAP = 2;
const REPLACE = 0;
const NONE = 0;
const SUBSTRUCTURE_NOTIFY = 1 << 19;
/** A selection's owner is set, loses its window, or disconnects. */
const ANY_OWNER_CHANGE = 0b111;
/** Atoms whose numbers the protocol fixes. */
const ATOM = { atom: 4, cardinal: 6, string: 31, name: 39, class: 67 };

/** Override-redirect windows, which the window manager neither focuses nor keeps under a full-screen app. */
export const openBackend: OpenBackend = async (onCovered) => {
  const connection = await connect();
  const { client, root, depth, fixes, atom } = connection;
  client.on('end', () => {
    throw new Error('the X server closed the connection');
  });
  const [compositor, windowType, tooltip, shadow] = await Promise.all([
    atom(`_NET_WM_CM_S${client.screenNum}`),
    atom('_NET_WM_WINDOW_TYPE'),
    atom('_NET_WM_WINDOW_TYPE_TOOLTIP'),
    atom('_COMPTON_SHADOW'),
  ]);
  const repaints = new Set<() => void>();
  let blends = false;

  async function checkCompositor() {
    blends = depth === 32 && (await promisify(client.GetSelectionOwner.bind(client))(compositor)) !== NONE;
    for (const repaint of repaints) repaint();
  }

  client.on('event', ({ name, overrideRedirect }: { name: string; overrideRedirect?: boolean | number }) => {
    if (name === 'SelectionNotify') void checkCompositor();
    // Only managed windows are climbed over. A screen locker is override-redirect, and must stay on top.
    else if ((name === 'MapNotify' || name === 'ConfigureNotify') && !overrideRedirect) onCovered();
  });
  fixes.SelectSelectionInput(root, compositor, ANY_OWNER_CHANGE);
  await checkCompositor();

  const watchStacking = () =>
    client.ChangeWindowAttributes(root, { eventMask: repaints.size ? SUBSTRUCTURE_NOTIFY : 0 });

  function openWindow(): NativeWindow {
    const id = createWindow(connection);
    client.ChangeProperty(REPLACE, id, windowType, ATOM.atom, 32, [tooltip]);
    client.ChangeProperty(REPLACE, id, shadow, ATOM.cardinal, 32, [0]);
    let shown: Picture | undefined;
    const repaint = () => shown && paint(connection, id, shown, blends);
    repaints.add(repaint);
    watchStacking();
    return {
      show({ x, y, width, height }, picture) {
        shown = picture ?? shown;
        if (picture) repaint();
        client.ConfigureWindow(id, { x, y, width, height });
        client.MapWindow(id);
      },
      raise: () => client.RaiseWindow(id),
      close() {
        // Its id is not used again, because a compositor may still be fading it out.
        client.DestroyWindow(id);
        repaints.delete(repaint);
        watchStacking();
      },
    };
  }

  return {
    units: 'pixels',
    openWindow,
    async mouse() {
      const { rootX, rootY } = await promisify(client.QueryPointer.bind(client))(root);
      return { x: rootX, y: rootY };
    },
    flush: () => client.sync(),
  };
};

function createWindow({ client, root, depth, visual, colormap, shape }: Connection): number {
  const id = client.AllocID();
  // A window whose depth differs from its parent's must have its own border and colormap.
  client.CreateWindow(id, root, 0, 0, 1, 1, 0, depth, INPUT_OUTPUT, visual, {
    borderPixel: 0,
    overrideRedirect: 1,
    colormap,
  });
  shape.Rectangles(shape.Op.Set, shape.Kind.Input, id, 0, 0, []);
  client.ChangeProperty(REPLACE, id, ATOM.name, ATOM.string, 8, WINDOW_TITLE);
  client.ChangeProperty(REPLACE, id, ATOM.class, ATOM.string, 8, 'overlay\0ScreenCompanion\0');
  return id;
}

/** The picture becomes the window's background, which the server repaints by itself when it is uncovered. */
function paint(
  { client, depth, shape }: Connection,
  window: number,
  picture: Picture,
  blends: boolean,
): void {
  const { width, height } = picture;
  const cut = blends ? undefined : cutOut(picture);
  const pixmap = client.AllocID();
  const context = client.AllocID();
  client.CreatePixmap(pixmap, window, depth, width, height);
  client.CreateGC(context, pixmap, {});
  client.PutImage(Z_PIXMAP, pixmap, context, width, height, 0, 0, 0, depth, (cut ?? picture).data);
  client.ChangeWindowAttributes(window, { backgroundPixmap: pixmap });
  if (cut) shape.Rectangles(shape.Op.Set, shape.Kind.Bounding, window, 0, 0, cut.runs);
  else shape.Mask(shape.Op.Set, shape.Kind.Bounding, window, 0, 0, NONE);
  client.ClearArea(window, 0, 0, 0, 0, 0);
  client.FreeGC(context);
  client.FreePixmap(pixmap);
  client.ReleaseID(context);
  client.ReleaseID(pixmap);
}
