import type { Picture } from './backend.ts';
import type { Rectangle } from './x11-client.ts';

/** Shadows are fainter than this, and so are left out. */
const SOLID_ALPHA = 128;

/** For a display that cannot blend: the picture's mostly solid pixels made wholly so, and the runs that they form. */
export function cutOut({ width, height, data }: Picture): { data: Buffer; runs: Rectangle[] } {
  const solid = Buffer.alloc(data.length, 255);
  const runs: Rectangle[] = [];
  for (let y = 0; y < height; y++) {
    let run: Rectangle | undefined;
    for (let x = 0; x < width; x++) {
      const at = (y * width + x) * 4;
      const alpha = data[at + 3] ?? 0;
      if (alpha < SOLID_ALPHA) {
        run = undefined;
        continue;
      }
      for (let byte = at; byte < at + 3; byte++) solid[byte] = ((data[byte] ?? 0) * 255) / alpha;
      if (!run) {
        run = [x, y, 0, 1];
        runs.push(run);
      }
      run[2]++;
    }
  }
  return { data: solid, runs };
}
