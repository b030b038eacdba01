import type { Companion, CompanionEvent, Usage } from '@screen-companion/core';
import { tell } from './output.ts';

/** Anything quicker needs no word. */
const PATIENCE_MS = 1000;
/** Warnings that a terminal's user does not need: there is often no speaker, and silence has its own answer. */
const QUIET_WARNINGS = ['no_speaker', 'nothing_heard'];

let timer: NodeJS.Timeout | undefined;

/** Says what is being waited for, unless something else happens within a second. With nothing, the wait is over. */
export function waitFor(doing?: string): void {
  clearTimeout(timer);
  if (doing) timer = setTimeout(() => tell(doing), PATIENCE_MS);
}

/** Says what is happening, if it takes more than a second. */
export function withProgress<T>(doing: string, work: Promise<T>): Promise<T> {
  waitFor(doing);
  return work.finally(waitFor);
}

function newsOf(event: CompanionEvent): string | undefined {
  if (event.type === 'warning' && !QUIET_WARNINGS.includes(event.code)) return event.message;
  if (event.type === 'saved') return `Saved the ${event.what} as ${event.path}`;
  return event.type === 'work' ? `Task ${event.id}: ${event.status}.` : undefined;
}

/** Reports on stderr what a companion is waiting for, and whatever else is not part of an answer. */
export function reportProgress(companion: Companion): void {
  companion.on((event) => {
    if (event.type === 'turn_started') waitFor(event.by === 'user' ? 'Reading the screen…' : undefined);
    if (event.type === 'seen' && event.turnId !== null) waitFor('Thinking…');
    if (event.type === 'text' || event.type === 'tool' || event.type === 'turn_ended') waitFor();
    const news = newsOf(event);
    if (news) tell(news);
  });
}

/** Says what a session has used, if it used anything. */
export function reportUsage({ inputTokens, outputTokens, costUsd }: Usage): void {
  if (inputTokens + outputTokens === 0) return;
  tell(`${inputTokens} tokens in, ${outputTokens} out; estimated cost $${costUsd.toFixed(4)}.`);
}
