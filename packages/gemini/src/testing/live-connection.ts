import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { checkedImage } from './blobs.ts';
import { CLOSES, type Close, Refusal } from './closes.ts';
import { Generation, type Outlet } from './generation.ts';
import { type Asked, Inputs } from './inputs.ts';
import { type ClientMessage, parseMessage, type Setup } from './messages.ts';
import type { ConnectionRecord, Faults, GeminiServerOptions } from './options.ts';
import type { ReceivedTurn } from './script.ts';
import { Session } from './session.ts';

const LIVE_MODELS = /^models\/gemini-(3\.8-live|3\.1-flash-live-preview|2\.5-flash-native-audio-.+)$/;
const MAX_REASON_BYTES = 123;
const UNCOMPRESSED_LIMIT_MS = 120_000;

/** Old handles are forgotten, so that a long run takes no more memory. */
const MAX_HANDLES = 32;

/** What the connections of one server share. */
export interface Shared {
  apiKey: string;
  options: GeminiServerOptions;
  faults: Faults;
  connections: ConnectionRecord[];
  turns: ReceivedTurn[];
  refusals: string[];
  handles: Map<string, Session>;
  usedTokens: Set<string>;
  scriptErrors: unknown[];
}

/** The server's end of one Live socket. */
export class LiveConnection {
  readonly #record: ConnectionRecord;
  readonly #index: number;
  readonly #timers = new Set<NodeJS.Timeout>();
  readonly #calls: Outlet['calls'] = new Map();
  #ready?: { session: Session; inputs: Inputs };
  #generation?: Generation;
  #hasVideo = false;

  constructor(
    private readonly socket: WebSocket,
    request: Pick<ConnectionRecord, 'url' | 'userAgent'>,
    private readonly shared: Shared,
  ) {
    this.#record = { ...request, resumed: false, messages: [], open: true };
    this.#index = shared.connections.push(this.#record) - 1;
    socket.on('message', (data) => this.#receive(String(data)));
    socket.on('error', () => this.close(CLOSES.cut));
    socket.on('close', () => this.#stop());
  }

  /** In a binary frame, as Google sends it. */
  send(message: object | string): void {
    if (!this.#record.open) return;
    this.socket.send(Buffer.from(typeof message === 'string' ? message : JSON.stringify(message)));
  }

  close({ code, reason }: Close): void {
    this.#stop();
    if (code === CLOSES.cut.code) this.socket.terminate();
    else this.socket.close(code, Buffer.from(reason).subarray(0, MAX_REASON_BYTES));
  }

  goAway(timeLeftMs: number): void {
    this.send({ goAway: { timeLeft: `${timeLeftMs / 1000}s` } });
    this.#after(timeLeftMs, () => this.close(CLOSES.goAway));
  }

  #after(ms: number, action: () => void): void {
    if (Number.isFinite(ms) && this.#record.open) this.#timers.add(setTimeout(action, ms));
  }

  #stop(): void {
    this.#record.open = false;
    this.#generation?.stop();
    for (const timer of this.#timers) clearTimeout(timer);
  }

  #receive(json: string): void {
    if (!this.#record.open) return;
    try {
      const message = parseMessage(json);
      if (message.setup) this.#setUp(message.setup);
      else this.#take(message);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.shared.refusals.push(thrown.message);
      this.close(thrown.close);
    }
  }

  #setUp(setup: Setup): void {
    if (this.#record.setup) throw new Refusal('There is one setup.');
    this.#record.setup = setup;
    const { faults, handles } = this.shared;
    const handle = setup.sessionResumption?.handle;
    const resumed = handle && faults.handles !== 'refused' ? handles.get(handle) : undefined;
    const close =
      faults.closeAtSetup ?? this.#denial(setup) ?? (handle && !resumed && CLOSES.sessionNotFound);
    if (close) {
      this.close(close);
      return;
    }
    this.#record.resumed = resumed !== undefined;
    const session = resumed?.copy() ?? new Session(setup);
    const inputs = new Inputs(session, this.shared, {
      interrupt: () => this.#generation?.interrupt(faults.oldAudio),
      ask: (asked) => this.#reply(asked, session),
    });
    const complete = () => {
      this.#ready = { session, inputs };
      this.send({ setupComplete: {} });
    };
    if (faults.setupDelayMs) this.#after(faults.setupDelayMs, complete);
    else complete();
  }

  #denial({ model = '' }: Setup): Close | undefined {
    const query = new URLSearchParams(this.#record.url.split('?')[1]);
    const token = query.get('access_token');
    const { apiKey, usedTokens } = this.shared;
    if (token) {
      if (!token.startsWith('auth_tokens/') || usedTokens.has(token)) return CLOSES.badKey;
      usedTokens.add(token);
    } else if (query.get('key') !== apiKey) {
      return query.get('key') ? CLOSES.badKey : CLOSES.noKey;
    }
    if (LIVE_MODELS.test(model)) return undefined;
    return { ...CLOSES.unknownModel, reason: CLOSES.unknownModel.reason.replace('models/unknown', model) };
  }

  #take(message: ClientMessage): void {
    if (!this.#ready) throw new Refusal('No input before setupComplete.');
    const { session, inputs } = this.#ready;
    const { clientContent, realtimeInput, toolResponse } = message;
    if (clientContent) inputs.content(clientContent);
    if (realtimeInput) inputs.realtime(realtimeInput);
    if (toolResponse) this.#takeResults(toolResponse, session);
    if (realtimeInput?.video && !this.#hasVideo && !session.setup.contextWindowCompression) {
      this.#hasVideo = true;
      this.#after(this.shared.faults.uncompressedLimitMs ?? UNCOMPRESSED_LIMIT_MS, () =>
        this.close(CLOSES.deadline),
      );
    }
    if (this.shared.options.records !== false) this.#record.messages.push(message);
  }

  #takeResults({ functionResponses }: NonNullable<ClientMessage['toolResponse']>, session: Session): void {
    for (const { id, response, parts = [], scheduling } of functionResponses) {
      const resolve = this.#calls.get(id);
      if (resolve === undefined) throw new Refusal('A tool response answers a call that is open.');
      if (resolve === null) continue;
      const images = parts.map(({ inlineData }) =>
        checkedImage(inlineData, this.shared.options.anyImageBytes),
      );
      this.#calls.delete(id);
      session.addText('user', JSON.stringify(response));
      session.addImages(images.length);
      if (scheduling !== 'SILENT') resolve({ response, images });
      else if (![...this.#calls.values()].some(Boolean)) this.#generation?.complete();
    }
  }

  #issueHandle(session: Session): void {
    if (!this.#record.setup?.sessionResumption) return;
    const { handles } = this.shared;
    const newHandle = randomUUID();
    handles.set(newHandle, session.copy());
    for (const old of [...handles.keys()].slice(0, -MAX_HANDLES)) handles.delete(old);
    this.send({ sessionResumptionUpdate: { newHandle, resumable: true } });
  }

  #reply(asked: Asked, session: Session): void {
    const { options, faults, turns, scriptErrors } = this.shared;
    if (this.#record.resumed && faults.handles === 'fail_later') this.close(CLOSES.internal);
    if (faults.silent || !this.#record.open) return;
    if (this.#record.setup?.sessionResumption) this.send({ sessionResumptionUpdate: { resumable: false } });
    const generation = new Generation({
      session,
      calls: this.#calls,
      send: (message) => this.send(message),
      close: (close) => this.close(close),
      issueHandle: () => this.#issueHandle(session),
    });
    this.#generation = generation;
    const run = async () => {
      const { reply = () => 'Okay.', hear = 'What is this?' } = options;
      const tools = session.declarations.map(({ name }) => name);
      const turn = { ...asked, instructions: session.instructions, tools, connection: this.#index };
      if (asked.kind === 'spoken') {
        turn.question = typeof hear === 'string' ? hear : await hear(asked.audio);
        session.addSpeech('user', 0, turn.question);
        if (turn.question)
          generation.send({ serverContent: { inputTranscription: { text: turn.question } } });
      }
      if (options.records !== false) turns.push(turn);
      await generation.play(() => reply(turn, generation), options.waitsForPlayback);
    };
    run().catch((thrown) => {
      scriptErrors.push(thrown);
      this.close(CLOSES.internal);
    });
  }
}
