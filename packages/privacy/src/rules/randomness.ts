import type { Span } from '../redactor.ts';

/** For each of a to z, the letters that often follow it in English and in code, then those that sometimes do. */
const FOLLOWERS =
  'bcdgilmnprstu/fkvwxy aeilosu/bcdgjprtxy aehiklortu/cdmpsy aeiors/bcdfgltuy acdefglmnprstvx/bhikoquwyz ' +
  'aefio/dlnrstuy einr/acghlmopstu aeio/lmrstu abcdefglmnoprstvz/kx /aeosuw e/aios adeilostuy/bcfgpv ' +
  'aeiop/bcdlmsu acdefgiostu/klmnprvy bcdflmnoprstuvw/aegikxy aeiloprtu/cdhkmsy u/l acdegimnorstuy/bfklpvw ' +
  'acehilopstu/dfkmnrwy acehiorstuy/dflmnpw beilmnprst/acdefgi aei/o ai/ehnors pt/aceim p/eilmnost e/aiu';

// Each weight is about the log odds that a pair of neighbours comes from a random string and not from a name.
const OFTEN = -1.2;
const SOMETIMES = 0.6;
const RARELY = 2;
const LOWER_TO_UPPER = 1.4;
const UPPER_TO_LOWER = -0.2;
const LETTER_AND_DIGIT = 1.5;
const SEPARATOR = -0.4;

const ASCII = 128;

function weigh(first: string, second: string): number {
  const pair = first + second;
  if (/[^a-z\d]/i.test(pair)) return SEPARATOR;
  if (/\d/.test(pair)) return /\d\d/.test(pair) ? 0 : LETTER_AND_DIGIT;
  if (/[a-z][A-Z]/.test(pair)) return LOWER_TO_UPPER;
  const [often = '', sometimes = ''] =
    FOLLOWERS.split(' ')[Number.parseInt(first, 36) - 10]?.split('/') ?? [];
  const letter = second.toLowerCase();
  const weight = often.includes(letter) ? OFTEN : sometimes.includes(letter) ? SOMETIMES : RARELY;
  return /[A-Z][a-z]/.test(pair) ? weight + UPPER_TO_LOWER : weight;
}

const WEIGHTS = /* @__PURE__ */ Float32Array.from({ length: ASCII * ASCII }, (_, pair) =>
  weigh(String.fromCharCode(pair / ASCII), String.fromCharCode(pair % ASCII)),
);

/** The stretch of a word that is least like language, and its log odds of being random. */
export function oddestStretch(word: string): Span & { odds: number } {
  const oddest = { start: 0, end: 0, odds: 0 };
  let start = 0;
  let odds = 0;
  for (let at = 1; at < word.length; at++) {
    const [first, second] = [word.charCodeAt(at - 1), word.charCodeAt(at)];
    odds += (first | second) < ASCII ? (WEIGHTS[first * ASCII + second] ?? 0) : SEPARATOR;
    if (odds <= 0) {
      odds = 0;
      start = at;
    } else if (odds > oddest.odds) {
      oddest.start = start;
      oddest.end = at + 1;
      oddest.odds = odds;
    }
  }
  return oddest;
}
