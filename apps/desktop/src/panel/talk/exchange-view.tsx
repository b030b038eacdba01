import type { Exchange } from '../../protocol.ts';
import { Banner } from '../parts/banner.tsx';
import { Icon } from '../parts/icon.tsx';
import { Markdown } from '../parts/markdown.tsx';
import { HandoffCard } from './handoff-card.tsx';

/** More would bury the reply, and the newest come first. */
const MAX_HANDOFFS = 5;

/** One side's words, live or from a transcript. */
export function Said({ byUser, text }: { byUser: boolean; text: string }) {
  return (
    <div class={byUser ? 'question' : 'reply'}>
      <span class="for-readers">{byUser ? 'You: ' : 'Companion: '}</span>
      {byUser ? text : <Markdown text={text} />}
    </div>
  );
}

/** A question, its reply, and what came of it. */
export function ExchangeView({ question, reply, pointedAt, handoffs, remarks }: Exchange) {
  const labels = [...new Set(pointedAt)].filter(Boolean);
  return (
    <div class="exchange">
      {question && <Said byUser text={question} />}
      {reply && <Said byUser={false} text={reply} />}
      {labels.length > 0 && (
        <ul class="chips" aria-label="Pointed at">
          {labels.map((label) => (
            <li key={label} class="chip target">
              <Icon name="pointer" />
              {label}
            </li>
          ))}
        </ul>
      )}
      {handoffs.slice(0, MAX_HANDOFFS).map((item) => (
        <HandoffCard key={item.id} {...item} />
      ))}
      {handoffs.length > MAX_HANDOFFS && (
        <p class="muted">And {handoffs.length - MAX_HANDOFFS} more in the queue.</p>
      )}
      {remarks.map(({ kind, text }, index) => (
        <Banner key={index} kind={kind}>
          {text}
        </Banner>
      ))}
    </div>
  );
}
