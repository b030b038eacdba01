/** Letters and digits only, with those that OCR confuses made equal. */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .replace(/[1i|]/g, 'l')
    .replaceAll('0', 'o')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Whether `part` is in `whole`, give or take a misread character in five. Both are folded. */
export function occursIn(part: string, whole: string): boolean {
  if (part.length < 4) return part !== '' && whole.includes(part);
  let shared = 0;
  for (let at = 0; at + 3 <= part.length; at++) if (whole.includes(part.slice(at, at + 3))) shared++;
  return shared >= (part.length - 2) * 0.4;
}
