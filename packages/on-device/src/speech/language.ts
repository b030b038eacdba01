/** The language to ask a system voice for, by script. Kana come before Han, which Japanese uses too. */
const SCRIPTS: [script: RegExp, language: string][] = [
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, 'ja'],
  [/\p{sc=Hangul}/u, 'ko'],
  [/\p{sc=Han}/u, 'zh'],
  [/[єїіґ]/iu, 'uk'],
  [/\p{sc=Cyrillic}/u, 'ru'],
  [/\p{sc=Greek}/u, 'el'],
  [/\p{sc=Arabic}/u, 'ar'],
  [/\p{sc=Hebrew}/u, 'he'],
  [/\p{sc=Devanagari}/u, 'hi'],
  [/\p{sc=Thai}/u, 'th'],
];

/** Latin letters and marks that do not come apart into ASCII and an accent. */
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  '‘': "'",
  '’': "'",
  '–': '-',
  '—': ', ',
  '−': '-',
  '×': ' times ',
  '→': ' then ',
  '°': ' degrees',
};

/** The language of text that is mostly in a script other than Latin, or `und` for a script not known here. */
export function foreignLanguage(text: string): string | undefined {
  const letters = text.match(/\p{L}/gu) ?? [];
  const foreign = letters.filter((letter) => !/\p{sc=Latin}/u.test(letter));
  // A reply often names a control in Latin letters, so a third is enough.
  if (foreign.length * 3 <= letters.length) return undefined;
  return SCRIPTS.find(([script]) => script.test(text))?.[1] ?? 'und';
}

/** Text as flite can read it. */
export function toAscii(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/gu, (character) => PLAIN[character.toLowerCase()] ?? ' ')
    .trim();
}
