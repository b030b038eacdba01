import type { SeenView } from '../../protocol.ts';

/** What was covered in these frames, in words. */
export function describeCovered(frames: SeenView['frames']): string {
  const reasons = frames.flatMap(({ masks }) => masks.map(({ reason }) => reason));
  const covered = [
    reasons.includes('secret') && 'secrets',
    reasons.includes('blocked') && 'private areas',
    reasons.includes('unread') && 'unread text',
    reasons.includes('companion') && 'this app',
  ].filter((each) => each !== false);
  return covered.length > 0
    ? `Covered ${new Intl.ListFormat('en').format(covered)}`
    : 'Found nothing to cover';
}
