/** Shows the characters that are invisible or reorder their neighbours, which would let a text say less than it does. */
export const spelledOut = (text: string) =>
  text.replace(
    /(?![\n\t])[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu,
    (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`,
  );
