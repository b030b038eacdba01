import { safeLink } from '@screen-companion/handoff';
import type { ComponentChildren } from 'preact';

/** Opens only on a click, and tells where it leads. With an unsafe address it is just its text. */
export function Link({ to, children }: { to: string | undefined; children: ComponentChildren }) {
  const href = safeLink(to);
  if (!href) return <>{children}</>;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
