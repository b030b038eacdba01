import { asCompanionError, badInput } from '@screen-companion/errors';
import type { SafeText } from '@screen-companion/privacy';
import type { ChatModel, Engine, EngineTurn, Transcriber, Usage, View, Voice } from '../ports/index.ts';
import { narrate } from '../speaking/narrator.ts';
import { likelyPhrases } from './likely-phrases.ts';
import type { Abilities } from './prompt.ts';
import { think } from './think.ts';
import { transcribe } from './transcribe.ts';

/** A dense 1080p screen's text, or about 4,000 tokens. */
const DEFAULT_CONTEXT_CHARS = 12_000;

/** The three stages of a cascade. */
export interface CascadeOptions {
  model: ChatModel;
  /** Without it, questions must be typed. */
  transcriber?: Transcriber;
  /** Without it, replies are only shown. */
  voice?: Voice;
  /** The most screen text to send with a question. It is halved if the model says that it is too much. */
  contextChars?: number;
}

/** An engine that chains a transcriber, a chat model and a voice, each starting before the last has finished. */
export function cascadeEngine({
  model,
  transcriber,
  voice,
  contextChars = DEFAULT_CONTEXT_CHARS,
}: CascadeOptions): Engine {
  const can: Abilities = { images: true, tools: true, contextChars };
  let onUsage: (usage: Usage) => void = () => {};
  /** A chat model remembers nothing, so a selection goes with each request until the user selects again. */
  let selection: SafeText | undefined;

  function withSelection(view: View): View {
    selection = view.selection ?? selection;
    return { ...view, selection };
  }

  async function hear({ input, signal }: EngineTurn): Promise<string> {
    if (input.kind === 'text') return input.text;
    if (!transcriber)
      throw badInput('no_transcriber', 'This engine cannot hear.', 'Type your question instead.');
    transcriber.prepare?.();
    const atPauses = !input.recorded && !transcriber.destination;
    const likely = transcriber.destination ? undefined : () => input.earlyView.then(likelyPhrases);
    return transcribe(transcriber, input.audio, { atPauses, signal, likely }).catch((thrown) => {
      throw asCompanionError(thrown, 'transcriber_failed', 'Speech recognition failed');
    });
  }

  return {
    name: model.name,
    destinations: [transcriber, model, voice].flatMap((stage) => stage?.destination ?? []),
    reasons: model.reasons ?? true,
    prepare(_setup, bill) {
      onUsage = bill;
      model.prepare?.();
    },
    async *respond(turn) {
      const { redact, signal } = turn;
      voice?.prepare?.();
      const words = await hear(turn);
      if (turn.input.kind === 'speech') yield { type: 'heard', text: words, final: true };
      if (!words) return;
      const view = withSelection(await turn.view);
      yield* narrate({ voice, redact, signal }, (narrator) =>
        think({ model, can, turn, question: redact(words), view, narrator, onUsage }),
      );
    },
    async observe(view) {
      withSelection(view);
      return true;
    },
    async close() {
      selection = undefined;
    },
  };
}
