import type { Target } from '@screen-companion/pointing';
import { harmless, MAX_TEXT_LENGTH, withoutMarkdown } from './text.ts';

/** The companion's events that change what is shown, with the fields that matter, and a host's own `notice`. */
export type StageEvent = { turnId?: number | null } & (
  | { type: 'state'; state: string }
  | { type: 'turn_started' | 'still_reading' | 'seen' | 'point_cleared' | 'session_ended' }
  | { type: 'level'; level: number }
  | { type: 'caption'; text: string; durationMs: number }
  | { type: 'point'; index: number; target: Target }
  | { type: 'turn_ended'; result: { responseText: string; cancelled: boolean } }
  | { type: 'watching'; on: boolean }
  | { type: 'warning' | 'error' | 'notice'; message: string }
);

/** What the companion is busy with. */
export type Activity = 'listening' | 'thinking' | 'reading' | 'speaking';

/** Text on show. */
export interface Words {
  text: string;
  /** When it has faded away. Absent while its turn goes on. */
  untilMs?: number;
  /** While it is spoken: the text after `from` is typed out between these times. */
  typing?: { from: number; startMs: number; endMs: number };
}

/** What there is to show, with no layout. It is plain data, so it can be kept in one process and drawn in another. */
export interface Cues {
  turnId?: number | null;
  activity?: Activity;
  level?: number;
  watchingSinceMs?: number;
  point?: { turnId?: number | null; index: number; target: Target };
  caption?: Words;
  notice?: Words & { problem: boolean };
}

/** How long a spoken caption outlasts its turn. */
const LINGER_MS = 3000;
/** Text that nobody spoke stays for as long as a slow reader needs, up to a limit. */
const READING_MS_PER_LETTER = 60;
const MAX_READING_MS = 40_000;

/** The cues after an event. It gives the same object for an event that changes nothing, such as one of another type. */
export function nextCues(cues: Cues, anyEvent: StageEvent | { type: string }, nowMs: number): Cues {
  const event = anyEvent as StageEvent;
  const { activity, caption, point } = cues;
  switch (event.type) {
    case 'session_ended':
      return {};
    case 'turn_started':
      return { ...cues, turnId: event.turnId, caption: undefined };
    case 'state':
      if (event.state === 'thinking' || event.state === 'speaking') {
        return event.state === 'thinking' && activity === 'reading'
          ? cues
          : { ...cues, activity: event.state };
      }
      // Only a level shows that the microphone is really open.
      return event.state === 'listening' && activity === 'listening'
        ? cues
        : { ...cues, activity: undefined };
    case 'level':
      return activity && activity !== 'listening'
        ? cues
        : { ...cues, activity: 'listening', level: event.level };
    case 'still_reading':
      return { ...cues, activity: 'reading' };
    case 'seen':
      return activity === 'reading' ? { ...cues, activity: 'thinking' } : cues;
    case 'caption':
      return { ...cues, caption: spoken(caption?.untilMs ? undefined : caption, event, nowMs) };
    case 'point':
      // A late refinement of an earlier point must not pull the pointer back.
      if (point && event.turnId === point.turnId && event.turnId !== null && event.index < point.index)
        return cues;
      return { ...cues, point: { turnId: event.turnId, index: event.index, target: event.target } };
    case 'point_cleared':
      return { ...cues, point: undefined };
    case 'turn_ended':
      // An interrupted turn can end after the next has begun.
      if (cues.turnId && event.turnId && event.turnId < cues.turnId) return cues;
      return { ...cues, activity: undefined, caption: lastWords(caption, event.result, nowMs) };
    case 'watching':
      return { ...cues, watchingSinceMs: event.on ? nowMs : undefined };
    case 'warning':
    case 'error':
    case 'notice':
      return { ...cues, notice: { ...toRead(event.message, nowMs), problem: event.type !== 'notice' } };
    default:
      return cues;
  }
}

function spoken(
  before: Words | undefined,
  words: { text: string; durationMs: number },
  nowMs: number,
): Words {
  const said = before?.text ?? '';
  // Dropping old text moves the line breaks, so it is done seldom.
  const kept = said.length > MAX_TEXT_LENGTH / 2 ? said.slice(-MAX_TEXT_LENGTH / 8) : said;
  return {
    text: harmless(kept + words.text).trimStart(),
    typing: { from: kept.length, startMs: nowMs, endMs: nowMs + words.durationMs },
  };
}

function lastWords(
  caption: Words | undefined,
  result: { responseText: string; cancelled: boolean },
  nowMs: number,
): Words | undefined {
  if (result.cancelled) return undefined;
  const reply = withoutMarkdown(result.responseText);
  // Code is not read out, and a voice can fail part of the way through.
  const muchIsUnspoken =
    result.responseText.includes('```') ||
    (reply.length < MAX_TEXT_LENGTH / 2 && reply.length > 2 * (caption?.text.length ?? 0));
  if (!caption?.typing || muchIsUnspoken) return toRead(reply, nowMs);
  return { ...caption, untilMs: Math.max(nowMs, caption.typing.endMs) + LINGER_MS };
}

function toRead(message: string, nowMs: number): Words {
  const text = harmless(message).trim();
  return { text, untilMs: nowMs + LINGER_MS + Math.min(text.length * READING_MS_PER_LETTER, MAX_READING_MS) };
}
