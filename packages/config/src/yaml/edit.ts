import { type Document, isMap, isNode, isScalar, isSeq, visit } from 'yaml';

function commentsIn(nodes: readonly unknown[]): string[] {
  const comments: (string | null | undefined)[] = [];
  for (const root of nodes.filter(isNode)) {
    visit(root, { Node: (_, node) => void comments.push(node.commentBefore, node.comment) });
  }
  return comments.filter((comment) => typeof comment === 'string');
}

/** Sets a top-level field or, for `undefined`, removes it. A comment that loses its place moves to the end. */
export function editField(document: Document, name: string, value: unknown): void {
  if (!isMap(document.contents)) {
    document.commentBefore =
      [document.commentBefore, ...commentsIn([document.contents])].filter(Boolean).join('\n') || null;
    document.contents = document.createNode({});
  }
  const pair = isMap(document.contents)
    ? document.contents.items.find(({ key }) => isScalar(key) && key.value === name)
    : undefined;
  const old = pair?.value;
  let dropped: unknown[] = [];

  if (value === undefined) {
    dropped = [pair?.key, old];
    document.delete(name);
  } else if (isSeq(old) && Array.isArray(value)) {
    const unused = new Set(old.items);
    old.items = value.map((entry) => {
      const kept = [...unused].find((item) => isScalar(item) && item.value === entry);
      unused.delete(kept);
      return kept ?? document.createNode(entry);
    });
    dropped = [...unused];
  } else {
    const node = document.createNode(value);
    if (isScalar(old))
      Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore, anchor: old.anchor });
    else dropped = [old];
    document.set(name, node);
  }
  document.comment = [...commentsIn(dropped), document.comment].filter(Boolean).join('\n') || null;
  // An emptied file is written as "{}", which must not turn later fields into one long line.
  if (isMap(document.contents)) document.contents.flow = false;
}
