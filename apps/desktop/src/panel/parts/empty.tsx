import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './icon.tsx';

/** Stands where there is nothing yet, and says how something gets there. */
export function Empty({
  icon,
  title,
  children,
}: {
  icon: IconName;
  title: string;
  children: ComponentChildren;
}) {
  return (
    <div class="empty">
      <span class="emblem">
        <Icon name={icon} />
      </span>
      <h3>{title}</h3>
      {children}
    </div>
  );
}
