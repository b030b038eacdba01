import { badInput } from '@screen-companion/errors';
import {
  type Document,
  type ErrorCode,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import { type Checked, type Fault, faultsError } from '../faults.ts';
import { oneLine } from '../printable.ts';

/** Some fifty times a long mode, and still parsed in under a second. */
export const MAX_YAML_BYTES = 256 * 1024;
/** Each alias costs a search of the file, and nested ones multiply its size. */
const MAX_ALIASES = 100;
/** Nodes above a value. A step's condition has eight. */
const MAX_DEPTH = 64;

/** What a word processor makes of quotes. YAML would keep them as part of the value. */
const IN_CURLY_QUOTES = /^[“‘„][^“”]*[”’“]$/;

const NON_BREAKING = 'This line has a non-breaking space, as text copied from a page may. Retype its spaces.';
const TOO_DEEP = 'This is nested too deeply. Flatten it.';
const SYNTAX =
  'This is not valid YAML. Check the indentation and the space after each colon, close each quote and bracket, and put text that holds ": " or starts with a symbol in quotes.';

/** The parser's own messages can quote the file, which may hold a key. */
const SYNTAX_HELP: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'This line is indented with a tab. Use spaces.',
  BAD_DQ_ESCAPE: 'A backslash is special inside double quotes. Use single quotes.',
  MULTIPLE_DOCS: 'A second document starts here. Remove the "---", or move the rest to a file of its own.',
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

function syntaxHelp(code: ErrorCode, line: string): string {
  if (line.startsWith('```')) return 'This line is a Markdown fence. Remove both fences.';
  return line.includes('\u00a0') ? NON_BREAKING : (SYNTAX_HELP[code] ?? SYNTAX);
}

/** A file that is well-formed YAML, within the limits. */
export interface YamlFile {
  document: Document;
  /** Gives the checked content, or throws one line that places every fault. */
  read<Value>(check: (data: unknown) => Checked<Value>): Value;
}

type Refuse = (offset: number | undefined, text: string) => never;

/** Refuses what YAML accepts but the author cannot have meant, and what would be too costly to expand. */
function refuseTraps(document: Document, refuse: Refuse): void {
  let aliases = 0;
  visit(document, (_, node, ancestors) => {
    if (!isNode(node)) return;
    const at = node.range?.[0];
    if (ancestors.length > MAX_DEPTH) refuse(at, TOO_DEEP);
    if (isScalar(node)) {
      if (node.type !== 'PLAIN') return;
      if (node.source?.startsWith('\u00a0')) refuse(at, NON_BREAKING);
      if (IN_CURLY_QUOTES.test(node.source ?? '')) refuse(at, 'These quotes are curly. Use straight ones.');
    } else if (isMap(node)) {
      // The parser's own check takes time in the square of the number of fields.
      const seen = new Set<unknown>();
      for (const { key } of node.items) {
        if (!isScalar(key)) continue;
        const name = /^[a-z_]{1,30}$/.test(String(key.source)) ? key.source : 'This field';
        if (seen.has(key.value)) refuse(key.range?.[0], `${name} is given twice. Keep one.`);
        seen.add(key.value);
      }
    } else if (!isSeq(node)) {
      if (++aliases > MAX_ALIASES) refuse(at, `There are over ${MAX_ALIASES} aliases. Write the values out.`);
      const target = node.resolve(document);
      if (!target) refuse(at, 'Text that starts with * is read as an alias. Put it in quotes.');
      if (ancestors.includes(target)) refuse(at, 'This alias holds itself. Write the value out.');
    }
  });
}

/** Where a field is written or, if it is missing, the group that lacks it. */
function offsetOf(document: Document, path: Fault['path']): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const part of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.source === part) : undefined;
    node = isSeq(node) ? node.items[Number(part)] : pair?.value;
    const place = pair?.key ?? node;
    if (isNode(place)) offset = place.range?.[0] ?? offset;
  }
  return offset;
}

/** Text that {@link openYaml} reads back as this document. */
export function writeYaml(document: Document): string {
  visit(document, {
    Scalar(_, node) {
      if (IN_CURLY_QUOTES.test(String(node.value))) node.type ??= 'QUOTE_SINGLE';
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** Parses the text of `file`. Its errors have this `code`, and never quote a value. */
export function openYaml(text: string, file: string, code: string): YamlFile {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  const refuse: Refuse = (offset, problem) => {
    throw badInput(code, oneLine(`${file}${offset === undefined ? '' : `:${lineAt(offset)}`}: ${problem}`));
  };
  if (text.length > MAX_YAML_BYTES) refuse(undefined, `It is over ${MAX_YAML_BYTES / 1024} KB. Shorten it.`);

  const source = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const options = {
    lineCounter,
    merge: true,
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: 'error',
  } as const;
  const document: Document = parseDocument(source, options);
  // An unknown tag is only a warning to the parser, which would read "!important" as nothing.
  const error = document.errors[0] ?? document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  if (error) {
    const line = source.split('\n')[lineAt(error.pos[0]) - 1] ?? '';
    refuse(error.pos[0], syntaxHelp(error.code, line));
  }
  refuseTraps(document, refuse);

  function expand(): unknown {
    try {
      return document.toJS({ maxAliasCount: MAX_ALIASES });
    } catch {
      return refuse(undefined, 'Its aliases cannot be expanded, or expand too far. Write the values out.');
    }
  }

  return {
    document,
    read(check) {
      const checked = check(expand());
      if (!checked.faults) return checked.value;
      const lineOf = (fault: Fault) => lineAt(offsetOf(document, fault.path));
      throw faultsError(code, checked.faults, (fault, index) =>
        index === 0 ? `${file}:${lineOf(fault)}: ` : `Line ${lineOf(fault)}: `,
      );
    },
  };
}
