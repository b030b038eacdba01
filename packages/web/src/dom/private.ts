import { is } from './flat-tree.ts';

/** Nothing in an element with this attribute is read or pictured. */
const PRIVATE = 'data-companion-private';
const SECRET_AUTOCOMPLETE = /(^|\s)(cc-|one-time-code|(current|new)-password)/i;
/** About seven pages. Longer text is not searched for secrets, so it is treated as one. */
export const MAX_TEXT_CHARS = 20_000;

/** "Show password" changes a field's type, and the field is still a password. */
const passwordFields = /* @__PURE__ */ new WeakSet<Element>();

/** Notes an element that is, or was until now, a password field. */
export function rememberPassword(element: Element): void {
  passwordFields.add(element);
}

/** Whether the page says that this element's content must stay on it. Its ancestors are not consulted. */
export function isMarkedPrivate(element: Element): boolean {
  if (is(element, 'input') && element.type === 'password') rememberPassword(element);
  return (
    element.hasAttribute(PRIVATE) ||
    passwordFields.has(element) ||
    (is(element, 'select') && element.querySelector(`[${PRIVATE}]`) !== null) ||
    SECRET_AUTOCOMPLETE.test(element.getAttribute('autocomplete') ?? '')
  );
}

/** Whether a style draws this element's text as dots. */
export const isDotted = (element: Element): boolean =>
  /disc|circle|square/.test(getComputedStyle(element).getPropertyValue('-webkit-text-security'));
