// A frame has classes of its own, so `instanceof` cannot tell what a node is.

/** Whether a node of any frame is an element. */
export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

/** Whether a node of any frame is text. */
export const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;

/** Whether an element of any frame has this tag. */
export const is = <Tag extends keyof HTMLElementTagNameMap>(
  element: Element,
  tag: Tag,
): element is HTMLElementTagNameMap[Tag] => element.localName === tag;

const UNRENDERED_CHILDREN = /^(head|script|style|noscript|textarea|canvas|video|audio|iframe)$/;

/** What is drawn inside an element: its open shadow root, what is slotted into it, or else its children. */
export function childrenOf(element: Element): Iterable<Node> {
  if (UNRENDERED_CHILDREN.test(element.localName)) return [];
  if (is(element, 'details') && !element.open) return element.querySelectorAll(':scope > summary');
  const slotted = is(element, 'slot') ? element.assignedNodes() : [];
  if (slotted.length > 0) return slotted;
  // Several times faster than iterating over `childNodes`.
  const children: Node[] = [];
  for (let child = (element.shadowRoot ?? element).firstChild; child; child = child.nextSibling)
    children.push(child);
  return children;
}

/** The element that this one is drawn in, then the one around that, out to its document's root. */
export function* selfAndAncestors(element: Element): Generator<Element> {
  for (let at: Element | undefined = element; at; ) {
    yield at;
    at = at.assignedSlot ?? at.parentElement ?? (at.parentNode as ShadowRoot | null)?.host;
  }
}

/** Whether an element is drawn, wherever that may be. One with `display: contents` has no box to ask about. */
export function isDrawn(element: Element): boolean {
  if (getComputedStyle(element).visibility !== 'visible') return false;
  for (const at of selfAndAncestors(element)) {
    if (at.checkVisibility({ checkOpacity: true })) return true;
    if (getComputedStyle(at).display !== 'contents') break;
  }
  return false;
}

/** Whether an element's text runs on from the text before it. */
export const flowsInline = (element: Element): boolean =>
  /^(inline|contents|ruby)/.test(getComputedStyle(element).display);
