import type { Span } from '../redactor.ts';
import { lastAtMost, type Page } from './page.ts';

/** Nothing wraps text narrower than this, so a shorter line ended by itself. */
const NARROWEST_WRAP_CHARS = 32;

/** Running text, laid out as its lines are. */
export function textPage(text: string): Page {
  const starts: number[] = [];
  const lineNumber = (offset: number) => {
    if (starts.length === 0) {
      starts.push(0);
      for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
    }
    return lastAtMost(starts, offset);
  };
  const line = (number: number): Span => {
    const end = (starts[number + 1] ?? text.length + 1) - 1;
    return { start: starts[number] ?? text.length, end: text[end - 1] === '\r' ? end - 1 : end };
  };
  const lengthOf = ({ start, end }: Span) => end - start;

  function under(offset: number, rows: number): Span[] {
    const first = lineNumber(offset) + 1;
    const lines: Span[] = [];
    for (let number = first; number < Math.min(first + rows, starts.length); number++)
      lines.push(line(number));
    return lines.filter((span) => lengthOf(span) > 0);
  }

  return {
    text,
    isOcr: () => false,
    hasOcr: false,
    cellAt: (offset) => line(lineNumber(offset)),
    wrapping(offset, direction) {
      const own = lineNumber(offset);
      const other = own + direction;
      if (other < 0 || other >= starts.length) return [];
      const upper = lengthOf(line(Math.min(own, other)));
      return [
        {
          ...line(other),
          fits: upper >= Math.max(NARROWEST_WRAP_CHARS, lengthOf(line(Math.max(own, other)))),
        },
      ];
    },
    beside: () => [],
    under,
    region: under,
  };
}
