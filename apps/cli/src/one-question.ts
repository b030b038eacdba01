import { NOTHING_HEARD, type Sound, type Speaker, type TurnResult } from '@screen-companion/core';
import { failure } from '@screen-companion/errors';
import { drawTargets } from '@screen-companion/node';
import { savePicture } from './out-file.ts';
import type { Conversation } from './session.ts';

/** A speaker that keeps what it is given. */
export function recorder(): Speaker & { sounds: Sound[] } {
  const sounds: Sound[] = [];
  return { sounds, play: async (sound) => void sounds.push(sound), stop() {} };
}

/** One turn. Silence is answered in words, so that there is always something to show and to say. */
export async function askOnce(
  { companion }: Conversation,
  question: string | Float32Array,
): Promise<TurnResult> {
  const result = await companion.ask(question);
  if (result.cancelled || result.transcript || result.responseText || result.targets.length > 0)
    return result;
  await companion.say(NOTHING_HEARD);
  return { ...result, responseText: NOTHING_HEARD };
}

/** Saves the masked screen with the turn's pointer and answer drawn on it. */
export async function saveShown(
  { companion }: Conversation,
  { targets, responseText }: TurnResult,
  path: string,
): Promise<void> {
  const { frames } = companion.lastView?.frames.length ? companion.lastView : await companion.look();
  const frame = frames.find(({ screen }) => screen.index === targets[0]?.screenIndex) ?? frames[0];
  if (!frame?.pixels)
    throw failure(
      'screen_unreadable',
      `There is no picture to save as ${path}.`,
      'Give one with --image FILE.',
    );
  const shown = targets.filter(({ screenIndex }) => screenIndex === frame.screen.index);
  await savePicture(
    path,
    await drawTargets(frame.pixels, frame.screen, shown, shown.length > 0 ? responseText : undefined),
  );
}
