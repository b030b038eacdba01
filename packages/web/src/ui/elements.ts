/** Makes an element. Strings become text, so nothing is ever parsed as HTML. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A button that shows `path`, drawn on a grid of 24, in place of its name. */
export function iconButton(name: string, path: string, onclick: () => void): HTMLButtonElement {
  const draw = (tag: string) => document.createElementNS('http://www.w3.org/2000/svg', tag);
  const icon = draw('svg');
  icon.setAttribute('viewBox', '0 0 24 24');
  icon.appendChild(draw('path')).setAttribute('d', path);
  return make('button', { type: 'button', ariaLabel: name, title: name, onclick }, icon);
}
