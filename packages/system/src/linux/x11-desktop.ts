import type { Bitmap } from '@screen-companion/pointing';
import type { Desktop, Monitor, Rect } from '../screen/survey.ts';
import { connectX11 } from './x11-connection.ts';
import { createWindowLister } from './x11-windows.ts';

const Z_PIXMAP = 2;
const ALL_PLANES = 0xffff_ffff;
const DPI_AT_SCALE_1 = 96;

/** Turns the server's blue-first pixels into RGBA, in place. At depth 30 each colour has ten bits. */
function toRgba(bytes: Uint8Array, depth: number): Uint8Array {
  const pixels = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  const [red, green, blue] = depth === 30 ? [22, 12, 2] : [16, 8, 0];
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    pixels[at] =
      0xff00_0000 |
      (((pixel >> blue) & 255) << 16) |
      (((pixel >> green) & 255) << 8) |
      ((pixel >> red) & 255);
  }
  return bytes;
}

/**
 * X11, spoken directly. The capture library rounds a monitor's place at fractional scales, and lists neither
 * frames nor pop-ups.
 */
export async function openX11Desktop(): Promise<Desktop> {
  const x = await connectX11();
  const xinerama = await x.extension('xinerama');

  async function monitors(): Promise<Monitor[]> {
    const [rects, resources, whole] = await Promise.all([
      xinerama<Rect[]>('QueryScreens'),
      x.text(x.root, 'RESOURCE_MANAGER'),
      x.request<Rect>('GetGeometry', x.root),
    ]);
    const scale = Number(/^Xft\.dpi:\s*([\d.]+)/m.exec(resources)?.[1]) / DPI_AT_SCALE_1 || 1;
    const all = rects.length > 0 ? rects : [{ x: 0, y: 0, width: whole.width, height: whole.height }];
    return all.map((rect, id) => ({ id, rect, scale, unit: scale }));
  }

  async function pixelsOf(window: number, rect: Rect): Promise<Bitmap> {
    const { width, height } = rect;
    const args = [Z_PIXMAP, window, rect.x, rect.y, width, height, ALL_PLANES];
    const { data, depth } = await x.request<{ data: Buffer; depth: number }>('GetImage', ...args);
    if (data.length !== 4 * width * height)
      throw new Error(`the display has ${depth}-bit colour, not 24-bit`);
    return { width, height, data: toRgba(data, depth) };
  }

  /** The server keeps the hidden parts of windows only while a compositor runs. */
  async function grabWindow(id: string, rect: Rect): Promise<Bitmap | undefined> {
    if (!(await x.request('GetSelectionOwner', await x.atom(`_NET_WM_CM_S${x.client.screenNum}`))))
      return undefined;
    const { destX, destY } = await x.request<{ destX: number; destY: number }>(
      'TranslateCoordinates',
      x.root,
      Number(id),
      rect.x,
      rect.y,
    );
    return pixelsOf(Number(id), { ...rect, x: destX, y: destY });
  }

  async function mouse() {
    const { rootX, rootY } = await x.request<{ rootX: number; rootY: number }>('QueryPointer', x.root);
    return { x: rootX, y: rootY };
  }

  return {
    monitors,
    grab: ({ rect }) => pixelsOf(x.root, rect),
    grabWindow,
    mouse,
    windows: await createWindowLister(x),
  };
}
