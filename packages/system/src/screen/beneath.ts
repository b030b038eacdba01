import { type Bitmap, type Box, convertBox, intersection } from '@screen-companion/pointing';
import type { OverlaidArea } from '@screen-companion/vision';
import { type PlacedMonitor, toDesktop } from './layout.ts';
import { around } from './scope.ts';
import type { NativeWindow, Rect } from './survey.ts';

function wholePixels({ x, y, width, height }: Rect): Rect {
  const corner = { x: Math.floor(x), y: Math.floor(y) };
  return { ...corner, width: Math.ceil(x + width) - corner.x, height: Math.ceil(y + height) - corner.y };
}

/**
 * Gives each area of our overlay the pixels that it hides, where all of them belong to one opaque window. They
 * come from the window that `windows` has there, so a blocked one is covered in them too.
 */
export function seeBeneath(
  areas: readonly Box[],
  placed: PlacedMonitor,
  windows: readonly NativeWindow[],
  grabWindow: (id: string, rect: Rect) => Promise<Bitmap | undefined>,
): Promise<OverlaidArea[]> {
  const { screen, monitor } = placed;
  return Promise.all(
    areas.map(async (area) => {
      const rect = intersection<'desktop'>(
        wholePixels(convertBox<'desktop', 'desktop'>(area, screen, monitor.rect)),
        monitor.rect,
      );
      const top = rect && windows.find((window) => !window.rect || intersection(window.rect, rect));
      if (!rect || !top || top.seeThrough || around(rect, top.rect).length > 0) return area;
      const beneath = await grabWindow(top.id, rect);
      return beneath ? { ...toDesktop(rect, placed), beneath } : area;
    }),
  );
}
