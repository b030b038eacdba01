/** A `[POINT:x,y:label:screenN]` tag, in pixels of the image that the model was sent. Screens count from 0. */
export interface PointTag {
  x: number;
  y: number;
  label?: string;
  screenIndex?: number;
}

/** A piece of a reply with its tags taken out. */
export type TagPart = { type: 'text'; text: string } | { type: 'tag'; tag: PointTag };

/** Takes a reply in pieces of any size. The parts are the same however it was split. */
export interface TagParser {
  push(text: string): TagPart[];
  /** Gives what was held back, less an unfinished tag and trailing space. */
  end(): TagPart[];
}

const OPENING = '[POINT:';
/** No real tag is this long. Past it, the reply goes on as text instead of being swallowed. */
const MAX_TAG_CHARS = 300;
const BODY = /^\s*([+-]?\d*\.?\d+)\s*,\s*([+-]?\d*\.?\d+)\s*(?::(.*?))??(?::\s*screen\s*(\d+)\s*)?$/i;
const CLOSING_PUNCTUATION = /[.,;:!?)。、！？]/;

function readTag(body: string): PointTag | undefined {
  const [, x, y, label, screen] = BODY.exec(body) ?? [];
  if (x === undefined) return undefined;
  return {
    x: Number(x),
    y: Number(y),
    ...(label?.trim() && { label: label.trim() }),
    ...(screen && { screenIndex: Number(screen) }),
  };
}

/** Holds back only what may be a tag, and the space before it, which goes with the tag. */
export function createTagParser(): TagParser {
  let parts: TagPart[] = [];
  let held = '';
  let depth = 0;
  let space = '';
  /** The space before the tag just removed, until the next visible character settles what to keep. */
  let spaceBeforeTag: string | undefined;
  let begun = false;

  function write(visible: string): void {
    let gap = space;
    if (spaceBeforeTag !== undefined && !space.includes('\n')) {
      gap = CLOSING_PUNCTUATION.test(visible) ? '' : spaceBeforeTag || space;
    }
    const text = (begun ? gap : '') + visible;
    const last = parts.at(-1);
    if (last?.type === 'text') last.text += text;
    else parts.push({ type: 'text', text });
    [space, spaceBeforeTag, begun] = ['', undefined, true];
  }

  function closeTag(tag?: PointTag): void {
    if (tag) parts.push({ type: 'tag', tag });
    [held, spaceBeforeTag, space] = ['', spaceBeforeTag || space, ''];
  }

  function take(character: string): void {
    if (held.startsWith(OPENING)) {
      if (character === ']' && depth === 0) {
        closeTag(readTag(held.slice(OPENING.length)));
        return;
      }
      if (character !== '\n' && held.length < MAX_TAG_CHARS) {
        depth += Number(character === '[') - Number(character === ']');
        held += character;
        return;
      }
      closeTag();
    } else if (held) {
      if (OPENING.startsWith(held + character)) {
        held += character;
        return;
      }
      write(held);
      held = '';
    }
    if (character === '[') [held, depth] = [character, 0];
    else if (/\s/.test(character)) space += character;
    else write(character);
  }

  function drain(): TagPart[] {
    const ready = parts;
    parts = [];
    return ready;
  }

  return {
    push(text) {
      for (const character of text) take(character);
      return drain();
    },
    end() {
      if (held === '[') write(held);
      held = '';
      return drain();
    },
  };
}

/** Splits a whole reply into the text to show and its tags. */
export function parseTags(reply: string): { text: string; tags: PointTag[] } {
  const parser = createTagParser();
  const parts = [...parser.push(reply), ...parser.end()];
  return {
    text: parts.map((part) => (part.type === 'text' ? part.text : '')).join(''),
    tags: parts.flatMap((part) => (part.type === 'tag' ? [part.tag] : [])),
  };
}
