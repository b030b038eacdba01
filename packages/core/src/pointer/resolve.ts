import { findTarget, type Shapes } from '@screen-companion/finder';
import {
  mapPoint,
  matchName,
  NORMALIZED_BOX,
  type Point,
  type Target,
  targetAt,
} from '@screen-companion/pointing';
import type { SafeFrame } from '@screen-companion/vision';
import type { PointRequest } from '../ports/index.ts';

/** An estimate further outside its screen than this was not about that screen. */
const MAX_OVERSHOOT = 0.02;

/** What a request to point came to. */
export type Resolution =
  | { status: 'found'; target: Target }
  | { status: 'scrolled_out'; direction: 'up' | 'down' }
  | { status: 'ambiguous'; count: number }
  | { status: 'not_found' };

/** Finds a control by its name, in the tree and then in the text. */
export function resolveLabel(
  label: string,
  frames: readonly SafeFrame[],
  options: { shapes?: Shapes; near?: Point },
): Resolution {
  const matches = frames.map((frame) => matchName(label, frame, options));
  const found = matches.find((match) => match.status === 'found');
  if (found?.element.scrolledOut) {
    return { status: 'scrolled_out', direction: found.element.scrolledOut === 'above' ? 'up' : 'down' };
  }
  const target = findTarget(label, frames, options);
  if (target) return { status: 'found', target: { ...target, label } };
  const several = matches.find((match) => match.status === 'ambiguous');
  return several ? { status: 'ambiguous', count: several.candidates.length } : { status: 'not_found' };
}

/** The named control if it can be found, or else the model's own estimate if that is believable. */
export function resolvePoint(
  request: PointRequest,
  frames: readonly SafeFrame[],
  shapes?: Shapes,
): Resolution {
  const { label = '', estimate, screenIndex } = request;
  const named =
    screenIndex === undefined ? frames[0] : frames.find(({ screen }) => screen.index === screenIndex);
  const guess =
    named &&
    estimate &&
    mapPoint({ ...estimate, screenIndex: named.screen.index, extent: NORMALIZED_BOX }, [named.screen]);
  const near = guess && guess.overshoot < MAX_OVERSHOOT ? { x: guess.x, y: guess.y } : undefined;
  const where = named && (near || screenIndex !== undefined) ? [named] : frames;
  const resolution: Resolution = label
    ? resolveLabel(label, where, { shapes, near })
    : { status: 'not_found' };
  if (resolution.status === 'found' || !named || !near) return resolution;
  return { status: 'found', target: targetAt(label, named.screen, near, 'estimate') };
}
