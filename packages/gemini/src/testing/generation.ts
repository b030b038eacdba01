import { randomUUID } from 'node:crypto';
import type { Sound } from '@screen-companion/core';
import { inlineSound } from '../media.ts';
import { toneFor } from './blobs.ts';
import type { Close } from './closes.ts';
import type { ScriptedModel, ToolAnswer } from './script.ts';
import type { Session } from './session.ts';

/** About what one of Google's messages holds. */
const CHUNK_SECONDS = 0.2;

/** What a reply needs of its connection. */
export interface Outlet {
  session: Session;
  /** Each call that waits for its answer, and `null` for one that was cancelled. */
  calls: Map<string, ((answer: ToolAnswer) => void) | null>;
  send(message: object | string): void;
  close(close: Close): void;
  issueHandle(): void;
}

/** One reply, sent in Google's order with its empty messages. */
export class Generation implements ScriptedModel {
  #stage: 'generating' | 'generated' | 'complete' | 'stopped' = 'generating';
  #seconds = 0;
  #playedAtMs = 0;
  #said = '';
  readonly #callIds: string[] = [];
  readonly #timers = new Set<NodeJS.Timeout>();

  constructor(private readonly outlet: Outlet) {}

  /** Runs a script, and then ends the turn if the script has not. */
  async play(script: () => unknown, waitsForPlayback = false): Promise<void> {
    this.send({});
    this.send({ serverContent: {} });
    const returned = await script();
    if (typeof returned === 'string') this.say(returned);
    this.finishGenerating();
    if (waitsForPlayback) await this.wait(this.#playedAtMs - Date.now());
    this.complete();
  }

  say(text: string, sound: Sound | null = toneFor(text)): void {
    if (this.#stage === 'stopped') return;
    this.#said += text;
    let transcript = text ? { outputTranscription: { text } } : undefined;
    if (!sound?.samples.length) {
      this.send({ serverContent: { ...transcript } });
      return;
    }
    const { samples, sampleRate } = sound;
    const step = Math.round(sampleRate * CHUNK_SECONDS);
    for (let start = 0; start < samples.length; start += step) {
      const inlineData = inlineSound({ samples: samples.subarray(start, start + step), sampleRate });
      this.send({ serverContent: { modelTurn: { role: 'model', parts: [{ inlineData }] }, ...transcript } });
      this.send({});
      transcript = undefined;
    }
    this.#seconds += samples.length / sampleRate;
    this.#playedAtMs = Math.max(this.#playedAtMs, Date.now()) + (samples.length / sampleRate) * 1000;
  }

  wait(ms: number): Promise<void> {
    return new Promise((resolve) => {
      if (this.#stage !== 'stopped') this.#timers.add(setTimeout(resolve, Math.max(0, ms)));
    });
  }

  call(name: string, args: unknown = {}): Promise<ToolAnswer> {
    const { call, answer } = this.#open({ name, args });
    this.send({ toolCall: { functionCalls: [call] } });
    return answer;
  }

  callAll(calls: readonly { name: string; args?: unknown }[]): Promise<ToolAnswer[]> {
    const opened = calls.map((call) => this.#open(call));
    this.send({ toolCall: { functionCalls: opened.map(({ call }) => call) } });
    return Promise.all(opened.map(({ answer }) => answer));
  }

  cancelCalls(): void {
    this.#cancel(this.#callIds.splice(0));
  }

  finishGenerating(): void {
    if (this.#stage !== 'generating') return;
    this.#stage = 'generated';
    this.send({ serverContent: { generationComplete: true } });
  }

  complete(turnCompleteReason?: string): void {
    if (this.#stage === 'complete' || this.#stage === 'stopped') return;
    this.#stage = 'complete';
    const { session } = this.outlet;
    const usageMetadata = session.bill(this.#seconds);
    this.send({ serverContent: { turnComplete: true, turnCompleteReason }, usageMetadata });
    session.addSpeech('model', this.#seconds, this.#said);
    this.outlet.issueHandle();
  }

  send(message: object | string): void {
    if (this.#stage !== 'stopped') this.outlet.send(message);
  }

  close(close: Close): void {
    if (this.#stage !== 'stopped') this.outlet.close(close);
  }

  hang(): Promise<never> {
    return new Promise(() => {});
  }

  /** Cuts the reply short, if it is still going. */
  interrupt(withOldAudio = false): void {
    if (this.#stage === 'generating' || this.#stage === 'generated') {
      if (withOldAudio) this.say(' old');
      this.#cancel(this.#callIds.filter((id) => this.outlet.calls.get(id)));
      this.send({ serverContent: { interrupted: true } });
      if (withOldAudio) this.say(' older');
      this.complete();
    }
    this.stop();
  }

  /** Ends it with nothing more sent. */
  stop(): void {
    this.#stage = 'stopped';
    for (const timer of this.#timers) clearTimeout(timer);
  }

  #open({ name, args = {} }: { name: string; args?: unknown }) {
    const id = `fc_${randomUUID()}`;
    this.#callIds.push(id);
    const answer = new Promise<ToolAnswer>((resolve) => this.outlet.calls.set(id, resolve));
    return { call: { id, name, args }, answer };
  }

  #cancel(ids: string[]): void {
    for (const id of ids) this.outlet.calls.set(id, null);
    if (ids.length > 0) this.send({ toolCallCancellation: { ids } });
  }
}
