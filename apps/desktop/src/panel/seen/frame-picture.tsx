import type { Target } from '@screen-companion/pointing';
import type { SeenView } from '../../protocol.ts';

/** The size of the mark around a target that has no box, in desktop units. */
const ESTIMATE_SIZE = 60;

/** A masked frame with its targets marked. Where no pointer can be drawn on the screen, this stands in for it. */
export function FramePicture({ frame, targets }: { frame: SeenView['frames'][number]; targets: Target[] }) {
  const { screen, imageUrl } = frame;
  if (!imageUrl) return null;

  function placeOf({ box, absoluteX, absoluteY }: Target) {
    const { x, y, width, height } = box ?? {
      x: absoluteX - ESTIMATE_SIZE / 2,
      y: absoluteY - ESTIMATE_SIZE / 2,
      width: ESTIMATE_SIZE,
      height: ESTIMATE_SIZE,
    };
    const across = (units: number) => `${(100 * units) / screen.width}%`;
    const down = (units: number) => `${(100 * units) / screen.height}%`;
    return {
      left: across(x - screen.x),
      top: down(y - screen.y),
      width: across(width),
      height: down(height),
    };
  }

  return (
    <span class="picture">
      <img src={imageUrl} alt="Your screen, as it was masked" />
      {targets
        .filter(({ screenIndex }) => screenIndex === screen.index)
        .map((target, index) => (
          <span key={index} class="mark" style={placeOf(target)} />
        ))}
    </span>
  );
}
