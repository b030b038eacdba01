import { type Box, centerOf, type Point, type Target, union } from '@screen-companion/pointing';
import type { SeenFrame } from '../../protocol.ts';

/** In desktop units. Text in a close-up of this size can be read in a narrow panel. */
const CLOSE_UP = { width: 800, height: 450 };
const ESTIMATE = { width: 60, height: 60 };

const around = ({ x, y }: Point, { width, height }: { width: number; height: number }): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});
const boxOf = (target: Target) =>
  target.box ?? around({ x: target.absoluteX, y: target.absoluteY }, ESTIMATE);

/** The part of a frame around the latest target, or else a secret, and both where they fit. */
export function closeUpOf({ screen, masks, targets }: SeenFrame): Box | undefined {
  const [target] = targets.slice(-1).map(boxOf);
  const secrets = masks.filter(({ reason }) => reason === 'secret').map(({ box }) => box);
  const [secret] = secrets.toSorted((a, b) => b.width - a.width);
  const [first, second] = [target ?? secret, secret ?? target];
  if (!first || !second || screen.width <= CLOSE_UP.width || screen.height <= CLOSE_UP.height)
    return undefined;
  const both = union(first, second);
  const { x, y } = around(
    centerOf(both.width <= CLOSE_UP.width && both.height <= CLOSE_UP.height ? both : first),
    CLOSE_UP,
  );
  const within = (start: number, least: number, room: number) =>
    Math.min(Math.max(start, least), least + room);
  return {
    ...CLOSE_UP,
    x: within(x, screen.x, screen.width - CLOSE_UP.width),
    y: within(y, screen.y, screen.height - CLOSE_UP.height),
  };
}

/** An area of a masked frame, with its targets marked. Where no pointer can be drawn on the screen, this stands in. */
export function FramePicture({
  frame,
  area = frame.screen,
  alt,
}: {
  frame: SeenFrame;
  area?: Box;
  alt: string;
}) {
  if (!frame.imageUrl) return null;
  const across = (units: number) => `${(100 * units) / area.width}%`;
  const down = (units: number) => `${(100 * units) / area.height}%`;
  const placeOf = ({ x, y, width, height }: Box) => ({
    left: across(x - area.x),
    top: down(y - area.y),
    width: across(width),
    height: down(height),
  });

  return (
    <span class="picture" style={{ aspectRatio: `${area.width} / ${area.height}` }}>
      <img src={frame.imageUrl} alt={alt} style={placeOf(frame.screen)} />
      {frame.targets.map((target, index) => (
        <span key={index} class="mark" style={placeOf(boxOf(target))} />
      ))}
    </span>
  );
}
