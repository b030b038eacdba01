import { type HandoffItem, safeLink } from '@screen-companion/handoff';
import { Link } from '../parts/link.tsx';

/** An item from a connected app that the reply spoke of. */
export function HandoffCard({ provider, senderName, senderHandle, title, snippet, deepLink }: HandoffItem) {
  const link = safeLink(deepLink);
  return (
    <div class="card handoff">
      <p class="eyebrow">{[provider, senderName ?? senderHandle].filter(Boolean).join(' · ')}</p>
      {title && <p class="strong">{title}</p>}
      {snippet && <p>{snippet}</p>}
      {link && <Link to={link}>Open in {/^https?:/.test(link) ? new URL(link).host : provider}</Link>}
    </div>
  );
}
