/** More than the largest card holds. Longer text is cut, so that laying it out takes a bounded time. */
export const MAX_TEXT_LENGTH = 2000;

const LETTERS = /* @__PURE__ */ new Intl.Segmenter();
const WORDS = /* @__PURE__ */ new Intl.Segmenter(undefined, { granularity: 'word' });
const UNSPACED_SCRIPT = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u9fff\uff00-\uffef]/;

/** Text with nothing that could reorder, hide or overflow it: no control codes, direction overrides or towers of accents. */
export function harmless(text: string): string {
  return text
    .slice(0, MAX_TEXT_LENGTH)
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .replace(/(?!\n)[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .replace(/(\p{M}{4})\p{M}+/gu, '$1');
}

/** A reply as it reads without Markdown's fences, headings, bold and link addresses. Code keeps its characters. */
export function withoutMarkdown(markdown: string): string {
  return markdown
    .slice(0, MAX_TEXT_LENGTH)
    .replace(
      /^```.*\n([\s\S]*?)^```|`([^`\n]+)`|\*\*(\S.*?)\*\*|\[([^\]\n]+)\]\(http\S+\)|^#+ /gm,
      '$1$2$3$4',
    );
}

/** Whether the first letter belongs to a script that is written from the right. */
export function isRightToLeft(text: string): boolean {
  return /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u.test(text);
}

/** The start of a text, up to about `length` UTF-16 units and never ending inside a character. */
export function startOf(text: string, length: number): string {
  return text.slice(0, LETTERS.segment(text).containing(length)?.index);
}

/** Splits text into lines that `fit`, between words where it can. Joined again, they are the text. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const words: string[] = [];
  let word = '';
  for (const { segment, isWordLike } of WORDS.segment(text)) {
    if (/\s$/.test(word) || (isWordLike && UNSPACED_SCRIPT.test(segment) && !/\p{Ps}$/u.test(word))) {
      words.push(word);
      word = '';
    }
    word += segment;
  }
  const pieces = [...words, word].flatMap((whole) =>
    fits(whole.trimEnd()) ? whole : Array.from(LETTERS.segment(whole), ({ segment }) => segment),
  );
  const lines: string[] = [];
  let line = '';
  for (const piece of pieces) {
    if (line && (line.endsWith('\n') || !fits((line + piece).trimEnd()))) {
      lines.push(line);
      line = '';
    }
    line += piece;
  }
  return [...lines, line];
}
