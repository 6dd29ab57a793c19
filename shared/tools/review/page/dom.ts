export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** Strings become text nodes, so nothing that a user wrote is ever parsed. */
export function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  const node = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) if (value !== undefined) node.setAttribute(key, String(value));
  for (const child of children) if (child) node.append(child);
  return node;
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const node = element('button', { type: 'button', ...attributes }, ...children);
  node.addEventListener('click', onClick);
  return node;
}

export const options = (labels: readonly (readonly [value: string, label: string])[]): HTMLOptionElement[] =>
  labels.map(([value, label]) => element('option', { value }, label));

export const field = (label: string, control: HTMLElement): HTMLLabelElement =>
  element('label', { class: 'field' }, element('span', {}, label), control);

/** A key shown on a button, which is no part of the button's name. */
export const keyCap = (key: string): HTMLElement => element('kbd', { 'aria-hidden': true }, key);

export const number = (count: number): string => count.toLocaleString('en');
