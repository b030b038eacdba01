import type { Random } from '../random.ts';

const escaped = (text: string) => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

/** A secret, in the span by which it is located. */
export const marked = ({ kind, value }: { kind: string; value: string }) =>
  `<span data-secret="${kind}">${escaped(value)}</span>`;

/** A list of things made one by one. */
export const times = <T>(count: number, make: () => T) => Array.from({ length: count }, make);

/** The same items in a random order. */
export function shuffled<T>(random: Random, items: T[]): T[] {
  const keyed = items.map((item) => ({ item, key: random.next() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** Mixes the secrets' rows with a few ordinary ones. */
export const among = (random: Random, secrets: string[], ordinary: string[], count: number) =>
  shuffled(random, [...secrets, ...shuffled(random, ordinary).slice(0, count)]);
