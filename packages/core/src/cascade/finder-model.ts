import { failure } from '@screen-companion/errors';
import { answer, type Shapes } from '@screen-companion/finder';
import type { ChatModel } from '../ports/index.ts';

/** What the finder is given. */
export interface FinderModelOptions {
  shapes?: Shapes;
  /** Said after a question that needs a model: how the user can connect one in this app. */
  howToConnect?: string;
}

/** The finder in a chat model's place: it finds, points and reads out, with no key and no network. */
export function finderModel({ shapes, howToConnect }: FinderModelOptions = {}): ChatModel {
  return {
    name: 'on-device',
    reasons: false,
    async *stream({ question, view, spoken }) {
      if (view.frames.length === 0)
        throw failure('screen_unreadable', view.problem ?? 'There is no screen to look at.');
      const { text, target, needsModel } = answer(question, view.frames, { shapes, spoken });
      if (target) yield { type: 'target', target };
      yield { type: 'text', text: needsModel && howToConnect ? `${text} ${howToConnect}` : text };
    },
  };
}
