/** Splits a streaming Markdown reply into stretches to speak. Code blocks are left out. */
export interface ClauseSplitter {
  push(text: string): string[];
  /** Gives what is waiting, finished or not. */
  flush(): string[];
  /** The text that is not yet part of a clause. */
  readonly waiting: string;
}

const SENTENCE_END = /[.!?…]["'”’)*_]*\s|[。！？]|\n/g;
/** The first clause is spoken at any pause, because the user is waiting for it. */
const ANY_PAUSE = /[.!?…,;:]["'”’)*_]*\s|\s[—–]\s|[。！？、，]|\n/g;
const NOT_AN_END = /(?:\b(?:e\.g|i\.e|vs|cf|al|fig|eq|approx|mrs?|ms|dr|prof)|^\s*\d+)\.\s$/i;
/** A synthesiser's delay grows with the text, so a long sentence is split at a pause, and failing that a space. */
const LONG_CHARS = 140;
const LONGEST_CHARS = 280;
const FENCE = /^\s*(?:```|~~~)/;
const MAX_SPOKEN_CODE_CHARS = 40;

function endOfClause(text: string, eager: boolean): number | undefined {
  for (const match of text.matchAll(eager || text.length > LONG_CHARS ? ANY_PAUSE : SENTENCE_END)) {
    const end = match.index + match[0].length;
    if (match[0] === '\n' || !NOT_AN_END.test(text.slice(0, end))) return end;
  }
  if (text.length <= LONGEST_CHARS) return undefined;
  return text.lastIndexOf(' ', LONGEST_CHARS) + 1 || LONGEST_CHARS;
}

/** A splitter for one reply. */
export function createClauseSplitter(): ClauseSplitter {
  let waiting = '';
  let first = true;
  let inCode = false;

  function split(): string[] {
    const clauses: string[] = [];
    for (;;) {
      const fence = FENCE.test(waiting);
      const end =
        inCode || fence ? waiting.indexOf('\n') + 1 : endOfClause(waiting.slice(0, LONGEST_CHARS + 1), first);
      if (!end) return clauses;
      const piece = waiting.slice(0, end);
      waiting = waiting.slice(end);
      if (fence) inCode = !inCode;
      else if (!inCode && piece.trim()) {
        clauses.push(piece);
        first = false;
      }
    }
  }

  return {
    push(text) {
      waiting += text;
      return split();
    },
    flush() {
      const rest = inCode || FENCE.test(waiting) || !waiting.trim() ? [] : [waiting];
      waiting = '';
      return rest;
    },
    get waiting() {
      return waiting;
    },
  };
}

/** A clause without its Markdown, as a caption shows it. */
export function plainText(markdown: string): string {
  return markdown
    .replace(/^\s*(?:#{1,6}|[-*+>])\s+/, '')
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/\*\*|~~|`|(?<!\w)[*_]+(?=\S)|(?<=\S)[*_]+(?!\w)/g, '')
    .replace(/\s+/g, ' ');
}

/** A clause as a person would read it out. Empty when there is nothing to say. */
export function spokenText(markdown: string): string {
  const words = plainText(
    markdown.replace(/`[^`]+`/g, (code) => (code.length > MAX_SPOKEN_CODE_CHARS ? 'the code shown' : code)),
  )
    .replace(/https?:\/\/(?:www\.)?([\w.-]*\w)(?:\S*[\w/=])?/g, '$1')
    .replace(/\be\.g\./gi, 'for example')
    .replace(/\bi\.e\./gi, 'that is')
    .replace(/\p{Extended_Pictographic}|\uFE0F|[|[\]]/gu, ' ')
    .trim();
  return /[\p{L}\p{N}]/u.test(words) ? words : '';
}
