import type { Setup } from './messages.ts';
import type { ReceivedTurn } from './script.ts';

type Role = 'user' | 'model';
type Modality = 'TEXT' | 'AUDIO' | 'IMAGE';

/** As Google has been seen to count them. */
export const TOKENS = { perChar: 1 / 4, perImage: 272, perAudioSecond: 25 };

interface Entry {
  role: Role;
  modality: Modality;
  tokens: number;
  text: string;
}

/** What the model remembers. A handle is a copy of it, so whatever came after the handle is not resumed. */
export class Session {
  #entries: Entry[];

  constructor(
    readonly setup: Setup,
    entries: readonly Entry[] = [],
  ) {
    this.#entries = [...entries];
  }

  get instructions(): string {
    return (this.setup.systemInstruction?.parts ?? []).map(({ text }) => text).join('\n');
  }

  get declarations() {
    return (this.setup.tools ?? []).flatMap(({ functionDeclarations = [] }) => functionDeclarations);
  }

  get context(): ReceivedTurn['context'] {
    return this.#entries.filter(({ text }) => text).map(({ role, text }) => ({ role, text }));
  }

  copy(): Session {
    return new Session(this.setup, this.#entries);
  }

  addText(role: Role, text: string): void {
    this.#entries.push({ role, modality: 'TEXT', tokens: text.length * TOKENS.perChar, text });
  }

  addImages(count: number): void {
    if (count)
      this.#entries.push({ role: 'user', modality: 'IMAGE', tokens: count * TOKENS.perImage, text: '' });
  }

  addSpeech(role: Role, seconds: number, text: string): void {
    this.#entries.push({ role, modality: 'AUDIO', tokens: seconds * TOKENS.perAudioSecond, text });
  }

  /** Past the trigger, drops the oldest entries down to the target. */
  compress(): void {
    const compression = this.setup.contextWindowCompression;
    const trigger = Number(compression?.triggerTokens ?? Number.POSITIVE_INFINITY);
    if (this.#tokens() <= trigger) return;
    const target = Number(compression?.slidingWindow?.targetTokens ?? trigger / 2);
    while (this.#entries.length > 0 && this.#tokens() > target) this.#entries.shift();
  }

  /** The `usageMetadata` of a turn, which is billed for the whole context. */
  bill(replySeconds: number): object {
    const promptTokenCount = this.#tokens();
    const responseTokenCount = Math.ceil(replySeconds * TOKENS.perAudioSecond);
    return {
      promptTokenCount,
      responseTokenCount,
      totalTokenCount: promptTokenCount + responseTokenCount,
      promptTokensDetails: (['TEXT', 'AUDIO', 'IMAGE'] as const).map((modality) => ({
        modality,
        tokenCount: Math.floor(this.#tokensOf(modality)),
      })),
      responseTokensDetails: [{ modality: 'AUDIO', tokenCount: responseTokenCount }],
    };
  }

  #tokensOf(modality: Modality): number {
    return this.#entries.reduce((sum, entry) => sum + (entry.modality === modality ? entry.tokens : 0), 0);
  }

  #tokens(): number {
    const fixed = (this.instructions.length + JSON.stringify(this.declarations).length) * TOKENS.perChar;
    return Math.ceil(this.#entries.reduce((sum, { tokens }) => sum + tokens, fixed));
  }
}
