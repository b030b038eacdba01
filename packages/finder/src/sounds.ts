/** Spelling to rough sounds, a letter for each. `S` is the sound of "sh", and `T` of "th". */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/['’]/g, ''],
  [/\b(?:k(?=n)|w(?=r))|(?<=w)h|(?<=[aeiou])gh|(?<=[aeiou][^\saeiou]{1,2})e(?=s?\b)/g, ''],
  [/(?<=i)g(?=n\b)|(?<=[^\std])e(?=d\b)/g, ''],
  [/[st]ion/g, 'Sen'],
  [/t?ch|sh|j|g(?=e)/g, 'S'],
  [/th/g, 'T'],
  [/ph/g, 'f'],
  [/c(?=[eiy])|z/g, 's'],
  [/x/g, 'ks'],
  [/ck|[cq]/g, 'k'],
  [/y(?![aeiou])/g, 'i'],
  [/([aeiou])(?:[aeiou]|w(?![aeiou]))*/g, '$1'],
  [/[^a-zST\d]/g, ''],
  [/(\D)\1+/g, '$1'],
];

const VOWELS = 'aeiou';

/** Sounds that a recogniser takes for each other, and what that costs. Any other change costs 1. */
const CONFUSIONS: readonly (readonly [string, number])[] = [
  ['ei', 0.2],
  ['ou', 0.2],
  [VOWELS, 0.35],
  ['bp', 0.3],
  ['dt', 0.3],
  ['gk', 0.3],
  ['fvT', 0.3],
  ['mn', 0.3],
  ['sS', 0.4],
  ['lrw', 0.5],
  ['bpdtgkT', 0.7],
  ['bmv', 0.7],
  ['dn', 0.7],
];

/** Some English text as it sounds, with no breaks between its words. */
export function soundsOf(text: string): string {
  return SPELLINGS.reduce((sounds, rule) => sounds.replace(...rule), text.toLowerCase());
}

/** Vowels come and go, and a t or d is often swallowed. */
const gapCost = (sound: string) => (`${VOWELS}hw`.includes(sound) ? 0.5 : 'dt'.includes(sound) ? 0.7 : 0.9);

const changeCost = (a: string, b: string) =>
  a === b ? 0 : (CONFUSIONS.find(([group]) => group.includes(a) && group.includes(b))?.[1] ?? 1);

/** How unlike two strings of sounds are, from 0 to about 1: an edit distance in which likely slips are cheap. */
export function unlikeness(a: string, b: string): number {
  const others = [...b];
  let above = [0];
  for (const other of others) above.push((above.at(-1) ?? 0) + gapCost(other));
  for (const sound of a) {
    const row = [(above[0] ?? 0) + gapCost(sound)];
    for (const [index, other] of others.entries()) {
      const changed = (above[index] ?? 0) + changeCost(sound, other);
      row.push(
        Math.min(changed, (above[index + 1] ?? 0) + gapCost(sound), (row[index] ?? 0) + gapCost(other)),
      );
    }
    above = row;
  }
  return (above.at(-1) ?? 0) / Math.max(a.length, b.length, 1);
}
