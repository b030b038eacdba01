import { Icon, type IconName } from '../parts/icon.tsx';

const PROMISES: [icon: IconName, title: string, text: string][] = [
  ['microphone', 'Hold a key and ask', 'I answer aloud.'],
  ['pointer', 'I point, you click', 'I never click or type for you.'],
  ['shield', 'Secrets stay here', 'Those I find are covered before a model sees anything.'],
];

/** What the companion does, in three lines. */
export function Welcome() {
  return (
    <ul class="stack roomy">
      {PROMISES.map(([icon, title, text]) => (
        <li key={icon} class="line">
          <span class="emblem">
            <Icon name={icon} />
          </span>
          <span class="grow">
            <span class="strong">{title}</span>
            <span class="muted">{text}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
