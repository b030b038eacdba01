import { HEARING_RATE, joinSamples } from '@screen-companion/core';
import { checkedAudio, checkedImage } from './blobs.ts';
import { CLOSES, Refusal, refusalSaying } from './closes.ts';
import type { ClientMessage } from './messages.ts';
import type { Faults, GeminiServerOptions } from './options.ts';
import type { ReceivedImage, ReceivedTurn } from './script.ts';
import type { Session } from './session.ts';

const MIN_FRAME_GAP_MS = 1000;

/** A question that is complete, as far as the client's messages say. */
export type Asked = Pick<
  ReceivedTurn,
  'kind' | 'question' | 'text' | 'context' | 'news' | 'images' | 'audio'
>;

/** What a client's input sets off. */
export interface InputListener {
  interrupt(): void;
  ask(asked: Asked): void;
}

/** Checks the order of a client's content and realtime input, and gathers them into questions. */
export class Inputs {
  #activity?: { audio: Float32Array[]; texts: string[]; frameAtMs?: number };
  #news: string[] = [];
  #images: ReceivedImage[] = [];

  constructor(
    private readonly session: Session,
    private readonly server: { options: GeminiServerOptions; faults: Faults },
    private readonly listener: InputListener,
  ) {}

  /** Takes a `clientContent` message. */
  content({ turns = [], turnComplete }: NonNullable<ClientMessage['clientContent']>): void {
    if (this.#activity) throw new Refusal('No clientContent inside an activity.');
    const read = turns.map(({ role, parts }) => ({
      role,
      texts: parts.flatMap((part) => ('text' in part ? [part.text] : [])),
      images: parts.flatMap((part) => ('inlineData' in part ? [this.#image(part.inlineData)] : [])),
    }));
    if (turnComplete) this.listener.interrupt();
    const own = turnComplete ? read.pop() : undefined;
    for (const { role, texts, images } of read) {
      for (const text of texts) this.session.addText(role, text);
      this.session.addImages(images.length);
      this.#news.push(...texts);
      this.#images.push(...images);
    }
    if (turnComplete) this.#ask('typed', own?.texts ?? [], own?.images ?? [], []);
  }

  /** Takes a `realtimeInput` message. */
  realtime(input: NonNullable<ClientMessage['realtimeInput']>): void {
    const isManual = this.session.setup.realtimeInputConfig?.automaticActivityDetection?.disabled === true;
    if (!isManual && (input.activityStart || input.activityEnd)) {
      throw refusalSaying(
        'Explicit activity control is not supported when automatic activity detection is enabled.',
      );
    }
    if (input.activityStart) this.#start();
    if (isManual && input.audioStreamEnd) throw new Refusal('No audioStreamEnd with detection off.');
    if (isManual && !this.#activity && (input.audio || input.video || input.activityEnd)) {
      throw new Refusal('No audio, video or activityEnd outside an activity.');
    }
    if (input.audio) {
      const samples = checkedAudio(input.audio);
      this.#activity?.audio.push(samples);
    }
    if (input.video) this.#frame(this.#image(input.video));
    if (input.text !== undefined) this.#text(input.text);
    if (input.activityEnd) this.#end();
  }

  #image(blob: { mimeType: string; data: string }): ReceivedImage {
    return checkedImage(blob, this.server.options.anyImageBytes);
  }

  #start(): void {
    if (this.#activity) throw new Refusal('No activityStart inside an activity.');
    this.#activity = { audio: [], texts: [] };
    this.listener.interrupt();
  }

  #frame(image: ReceivedImage): void {
    if (this.#activity) {
      const sinceMs = Date.now() - (this.#activity.frameAtMs ?? 0);
      if (sinceMs < MIN_FRAME_GAP_MS) throw new Refusal('At most one frame a second.');
      this.#activity.frameAtMs = Date.now();
    }
    this.#images.push(image);
    this.session.addImages(1);
  }

  #text(text: string): void {
    if (!this.#activity) {
      this.listener.interrupt();
      this.#ask('typed', [text], [], []);
    } else if (this.server.faults.refuseTextInActivity) {
      throw new Refusal('This model takes no text inside an activity.');
    } else {
      this.#activity.texts.push(text);
    }
  }

  #end(): void {
    const { audio = [], texts = [] } = this.#activity ?? {};
    if (!audio.some(({ length }) => length > 0))
      throw new Refusal('An activity has audio.', CLOSES.precondition);
    this.#activity = undefined;
    this.#ask('spoken', texts, this.#images, audio);
  }

  #ask(kind: Asked['kind'], texts: string[], images: ReceivedImage[], chunks: Float32Array[]): void {
    const { session } = this;
    const audio = joinSamples(chunks);
    session.compress();
    const { context } = session;
    const news = [...this.#news, ...texts].join('\n');
    for (const text of texts) session.addText('user', text);
    if (kind === 'typed') session.addImages(images.length);
    else session.addSpeech('user', audio.length / HEARING_RATE, '');
    this.#news = [];
    this.#images = [];
    this.listener.ask({
      kind,
      question: texts.at(-1) ?? '',
      text: texts.join('\n'),
      context,
      news,
      images,
      audio,
    });
  }
}
