import type { ComponentChildren } from 'preact';
import { Icon } from './icon.tsx';

/** A line that stands out, in the colour of its kind. */
export function Banner({
  kind,
  children,
}: {
  kind: 'saved' | 'warning' | 'error';
  children: ComponentChildren;
}) {
  return (
    <p class={`banner ${kind}`}>
      <Icon name={kind === 'saved' ? 'check' : 'alert'} />
      <span>{children}</span>
    </p>
  );
}

/** Why something that the user just did failed, if it did. A screen reader says it at once. */
export function Failure({ message }: { message: string | undefined }) {
  return message ? (
    <div class="failure" role="alert">
      <Banner kind="error">{message}</Banner>
    </div>
  ) : null;
}
