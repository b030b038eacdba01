import { codeOf, messageOf } from '@screen-companion/errors';
import * as z from 'zod/mini';
import { type Context, warningOf } from '../context.ts';
import type { Search } from '../ports/index.ts';
import type { Sending } from '../sending.ts';
import { requiredText } from './parameters.ts';
import { type OwnTool, ownTool } from './tool.ts';

/** `look_up_reference`, which drops out of the session if the key turns out not to allow search. */
export function referenceTool({ redact }: Context, search: Search, sending: Sending): OwnTool {
  let available = true;
  return ownTool({
    name: 'look_up_reference',
    description: 'Searches the web for a fact or a document, and gives its sources.',
    parameters: z.object({ query: requiredText('What to search for.') }),
    available: () => available,
    async run({ query }, { turn, signal }) {
      try {
        sending.require();
        const found = await search.lookUp(redact(query), { signal, onUsage: sending.bill });
        if (!found) return { status: 'not_found', query };
        const { summary, sources } = found;
        return { status: 'found', summary, source_url: sources[0]?.url ?? null, sources, query };
      } catch (thrown) {
        if (codeOf(thrown) === 'search_unavailable') available = false;
        turn.emit(warningOf(redact, thrown, 'search_failed', 'The search failed'));
        return { status: 'failed', error: messageOf(thrown) };
      }
    },
  });
}
