import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { type ComponentChildren, h } from 'preact';
import { useMemo } from 'preact/hooks';
import { CodeBlock } from './code-block.tsx';
import { Link } from './link.tsx';

/** Far longer than a reply. Some text takes the lexer quadratic time, so anything longer is shown as it is. */
const MAX_PARSED_CHARS = 20_000;
const TAGS = {
  paragraph: 'p',
  strong: 'strong',
  em: 'em',
  del: 'del',
  blockquote: 'blockquote',
  list_item: 'li',
};

const nodesOf = (tokens: Token[] = []) => tokens.map((token) => nodeOf(token as MarkedToken));

const rowOf = (tag: 'th' | 'td', cells: Tokens.TableCell[]) => (
  <tr>{cells.map(({ tokens }) => h(tag, null, nodesOf(tokens)))}</tr>
);

function nodeOf(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case 'code':
      return <CodeBlock code={token.text} language={token.lang} />;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'heading':
      return <p class="strong">{nodesOf(token.tokens)}</p>;
    case 'list':
      return token.ordered ? (
        <ol start={Number(token.start)}>{nodesOf(token.items)}</ol>
      ) : (
        <ul>{nodesOf(token.items)}</ul>
      );
    case 'table':
      return (
        <table>
          <thead>{rowOf('th', token.header)}</thead>
          <tbody>{token.rows.map((cells) => rowOf('td', cells))}</tbody>
        </table>
      );
    case 'link':
      return <Link to={token.href}>{nodesOf(token.tokens)}</Link>;
    case 'text':
      return token.tokens ? nodesOf(token.tokens) : token.text;
    case 'escape':
      return token.text;
    case 'br':
    case 'hr':
      return h(token.type, null);
    case 'space':
      return null;
    default:
      return token.type in TAGS && 'tokens' in token
        ? h(TAGS[token.type as keyof typeof TAGS], null, nodesOf(token.tokens))
        : token.raw;
  }
}

function parsed(text: string): ComponentChildren {
  try {
    if (text.length <= MAX_PARSED_CHARS) return nodesOf(Lexer.lex(text));
  } catch {
    // It nests too deeply for the stack.
  }
  return <p class="verbatim">{text}</p>;
}

/** Builds elements and never HTML, so markup and images in the text stay text, and nothing is fetched. */
export function Markdown({ text }: { text: string }) {
  return <div class="markdown">{useMemo(() => parsed(text), [text])}</div>;
}
