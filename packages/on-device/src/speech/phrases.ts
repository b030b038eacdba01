/** Silero's own thresholds: speech starts above the first, and goes on until it falls below the second. */
const STARTS = 0.5;
const GOES_ON = 0.35;

/** All of these are in frames of 32 ms. Less speech than this is a click or a cough. */
const LEAST_SPEECH = 4;
/** Kept around speech for its soft start and end. With much more, Moonshine hears nothing. */
const LEAD = 4;
const TAIL = 12;
/** Stretches are put together up to 6 s, so that a hesitation does not cut a short question in two. */
const JOINED_PHRASE = 190;
/** Past 12 s the model starts to skip words. */
const LONGEST_PHRASE = 375;

/** Frames from `start` up to `end`. */
export interface Stretch {
  start: number;
  end: number;
}

/** Whether a frame is speech, given whether the one before was. */
export const isSpeech = (chance: number, wasSpeech: boolean) => chance >= (wasSpeech ? GOES_ON : STARTS);

const lengthOf = ({ start, end }: Stretch) => end - start;

function stretchesOf(chances: readonly number[]): Stretch[] {
  const stretches: (Stretch & { speech: number })[] = [];
  let speaking = false;
  chances.forEach((chance, frame) => {
    speaking = isSpeech(chance, speaking);
    if (!speaking) return;
    const last = stretches.at(-1);
    const end = Math.min(chances.length, frame + 1 + TAIL);
    if (last && frame - LEAD <= last.end) Object.assign(last, { end, speech: last.speech + 1 });
    else stretches.push({ start: Math.max(0, frame - LEAD), end, speech: 1 });
  });
  return stretches.filter(({ speech }) => speech >= LEAST_SPEECH);
}

/** Cuts speech that has no real pause where it is least like speech. */
function cutShort({ start, end }: Stretch, chances: readonly number[]): Stretch[] {
  if (end - start <= LONGEST_PHRASE) return [{ start, end }];
  const from = start + Math.floor(LONGEST_PHRASE / 3);
  const choices = chances.slice(from, Math.min(start + LONGEST_PHRASE, end - LONGEST_PHRASE / 3));
  const cut = from + choices.indexOf(Math.min(...choices));
  return [{ start, end: cut }, ...cutShort({ start: cut, end }, chances)];
}

/** Splits a recording at its pauses. Each phrase is the stretches to be heard as one, with the silence left out. */
export function findPhrases(chances: readonly number[]): Stretch[][] {
  const phrases: Stretch[][] = [];
  for (const stretch of stretchesOf(chances).flatMap((whole) => cutShort(whole, chances))) {
    const last = phrases.at(-1);
    if (last && last.reduce((sum, part) => sum + lengthOf(part), lengthOf(stretch)) <= JOINED_PHRASE)
      last.push(stretch);
    else phrases.push([stretch]);
  }
  return phrases;
}
