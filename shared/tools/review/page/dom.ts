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

/** The second click of a double click does nothing, though the first may have moved another button under it. */
export function button(
  attributes: Attributes,
  onClick: (event: MouseEvent) => void,
  ...children: Child[]
): HTMLButtonElement {
  const node = element('button', { type: 'button', ...attributes }, ...children);
  node.addEventListener('mousedown', (event) => event.detail > 1 && event.preventDefault());
  node.addEventListener('click', (event) => (event.detail > 1 && !('data-repeats' in attributes)) || onClick(event));
  return node;
}

/** A button that asks for a file. */
export function fileButton(label: string, onFile: (file: File) => void, attributes: Attributes = {}): HTMLElement {
  const input = element('input', { type: 'file', hidden: '' });
  input.addEventListener('change', () => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = '';
  });
  return element(
    'span',
    {},
    button(attributes, () => input.click(), label),
    input,
  );
}

export const options = (labels: readonly (readonly [value: string, label: string])[]): HTMLOptionElement[] =>
  labels.map(([value, label]) => element('option', { value }, label));

export const field = (label: string, control: HTMLElement): HTMLLabelElement =>
  element('label', { class: 'field' }, element('span', {}, label), control);

/** A key shown on a button, which is no part of the button's name. */
export const keyCap = (key: string): HTMLElement => element('kbd', { 'aria-hidden': true }, key);

export const number = (count: number): string => count.toLocaleString('en');

export const counted = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;
