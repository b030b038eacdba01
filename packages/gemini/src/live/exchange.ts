import { Channel } from '@screen-companion/core';
import type { Ending } from './closes.ts';
import type { ReplyEvent } from './server-events.ts';

/** What a turn hears from its connection. */
export type ExchangeEvent = ReplyEvent | { type: 'closed'; ending: Ending };

/** One question and its reply, as far as the server has got with them. */
export class Exchange {
  readonly events = new Channel<ExchangeEvent>();
  /** `speaking` means that an activity is open. From `begun` on, a `turnComplete` is sure to come. */
  stage: 'new' | 'speaking' | 'asked' | 'begun' | 'generated' | 'complete' = 'new';
  /** The name of each call that the server is waiting on, by its id. */
  readonly openCalls = new Map<string, string>();
  /** The reply's transcript so far. */
  said = '';
  /** How long the spoken question lasts. */
  speechSecs = 0;
  /** Whether words went inside the activity, which not every model accepts. */
  hasTextInActivity = false;
  /** Set once nobody is listening. */
  abandoned = false;
  #cutBeforeSpeech = false;

  /** A call that the server cancels is taken out of `delivered`. */
  constructor(private readonly delivered: Set<string>) {}

  /** Whether the server may still send part of the reply. */
  get isOwed(): boolean {
    return this.stage === 'asked' || this.stage === 'begun' || this.stage === 'generated';
  }

  /** Follows the reply, and passes on what belongs to it. */
  take(event: ReplyEvent): void {
    if (this.#follow(event) && !this.abandoned) this.events.push(event);
  }

  #follow(event: ReplyEvent): boolean {
    if (event.type === 'heard') return this.stage !== 'new';
    if (this.stage === 'new' || this.stage === 'speaking') return false;
    if (this.stage === 'asked') this.stage = 'begun';
    switch (event.type) {
      case 'text':
        this.said += event.text;
        return true;
      case 'calls':
        for (const { id, name } of event.calls) this.openCalls.set(id, name);
        this.stage = 'begun';
        return true;
      case 'calls_cancelled':
        for (const id of event.ids) {
          this.openCalls.delete(id);
          this.delivered.delete(id);
        }
        return false;
      case 'interrupted':
        this.openCalls.clear();
        this.#cutBeforeSpeech = !this.abandoned && !this.said;
        return false;
      case 'generated':
        if (this.openCalls.size > 0 || this.stage === 'complete') return false;
        this.stage = 'generated';
        return true;
      case 'complete':
        return this.#complete();
      default:
        return event.type === 'sound';
    }
  }

  /** The reply goes on after a `turnComplete` that only ends a round of calls or a false start. */
  #complete(): boolean {
    const goesOn = this.#cutBeforeSpeech || this.openCalls.size > 0;
    this.#cutBeforeSpeech = false;
    this.stage = goesOn ? 'asked' : 'complete';
    return !goesOn;
  }
}
