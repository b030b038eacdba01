// An engine of your own. It is given only redacted text and masked frames.
import { createCompanion, type Engine } from '@screen-companion/core';

const echo: Engine = {
  name: 'echo',
  destinations: [], // Everywhere that it sends data. The user must agree to each.
  reasons: false,
  prepare() {},
  async *respond({ input, view }) {
    const question = input.kind === 'text' ? input.text : 'something aloud';
    const { frames } = await view;
    yield { type: 'text', text: `I see ${frames.length} screens, and you said: ${question}` };
  },
  async close() {},
};

const companion = createCompanion({ engine: echo });
companion.start({ consent: true });
console.log((await companion.ask('Why does PASSWORD=correct-horse-9 fail?')).responseText);
await companion.close();
