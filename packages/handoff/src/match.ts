import type { HandoffItem } from './item.ts';

/** A reply named an app that has items waiting. */
export interface HandoffEvent {
  provider: string;
  matchingItems: HandoffItem[];
  responseText: string;
}

/** Each provider, and the words that name it as a regular expression. */
const KEYWORDS = {
  slack: 'slack',
  discord: 'discord',
  telegram: 'telegram',
  whatsapp: 'whatsapp',
  imessage: 'imessage',
  gmail: 'email|gmail',
  'google-meet': 'google\\s+meet',
};

/** A hyphen joins words, so "slack-bot" does not name Slack. */
const IN_A_WORD = '[\\p{L}\\p{N}-]';

/** One event for each provider that the text names as a whole word and that has items. */
export function matchHandoffs(text: string, items: readonly HandoffItem[]): HandoffEvent[] {
  return Object.entries(KEYWORDS).flatMap(([provider, keywords]) => {
    const matchingItems = items.filter((item) => item.provider.toLowerCase() === provider);
    const named = () => new RegExp(`(?<!${IN_A_WORD})(${keywords})(?!${IN_A_WORD})`, 'iu').test(text);
    return matchingItems.length > 0 && named() ? { provider, matchingItems, responseText: text } : [];
  });
}
