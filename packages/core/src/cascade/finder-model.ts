import { failure } from '@screen-companion/errors';
import { answer, type Shapes } from '@screen-companion/finder';
import type { ChatModel } from '../ports/index.ts';

/** The finder in a chat model's place: it finds, points and reads out, with no key and no network. */
export function finderModel({ shapes }: { shapes?: Shapes } = {}): ChatModel {
  return {
    name: 'on-device',
    reasons: false,
    async *stream({ question, view, spoken }) {
      if (view.frames.length === 0)
        throw failure('screen_unreadable', view.problem ?? 'There is no screen to look at.');
      const { text, target } = answer(question, view.frames, { shapes, spoken });
      if (target) yield { type: 'target', target };
      yield { type: 'text', text };
    },
  };
}
