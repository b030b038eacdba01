/** People say a thing twice, and a million has six zeros. A run longer than both is the model going round. */
const LEAST_REPEATS = 3;
const LEAST_LOOP_TOKENS = 10;

/** When the tokens end by repeating themselves, how many to drop so that one copy is left; otherwise 0. */
export function loopAtEnd(tokens: readonly number[]): number {
  for (let period = 1; period * LEAST_REPEATS <= tokens.length; period++) {
    const length = period * Math.max(LEAST_REPEATS, Math.ceil(LEAST_LOOP_TOKENS / period));
    const tail = tokens.slice(-length);
    if (tail.length === length && tail.every((token, at) => token === tail[at % period]))
      return length - period;
  }
  return 0;
}

/** SentencePiece's tokens as text. One such as `<0xC3>` is a byte, and `▁` is a space. */
export function textOf(tokens: readonly number[], vocabulary: readonly string[]): string {
  const pieces = tokens.map((token) => {
    const piece = vocabulary[token] ?? '';
    const byte = /^<0x(..)>$/.exec(piece)?.[1];
    return byte ? Buffer.from(byte, 'hex') : Buffer.from(piece.replaceAll('▁', ' '));
  });
  return Buffer.concat(pieces).toString().trim();
}
