import { element } from './dom.js';

export interface Shortcut {
  /** In lower case. */
  keys: string;
  label: string;
  run(key: string): void;
}

/** On an Arabic or French keyboard, a key that gives no Latin letter or digit counts by its position. */
const keyOf = ({ key, code }: KeyboardEvent): string =>
  (/^[a-z\d]$/i.test(key) ? key : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? '')).toLowerCase();

/** Listens for the keys, and returns their legend with a switch to turn them off. One set is live at a time. */
export function bindKeys(shortcuts: readonly Shortcut[]): HTMLElement {
  const enabled = element('input', { type: 'checkbox', checked: '' });
  document.onkeydown = (event) => {
    const key = keyOf(event);
    const moves = key === 'j' || key === 'k';
    // In a menu, a letter chooses an entry.
    const fields = `textarea, input:not([type=checkbox])${moves ? '' : ', select'}`;
    const isTyping = event.target instanceof Element && event.target.matches(fields);
    if (!enabled.checked || isTyping || !key || event.ctrlKey || event.metaKey || event.altKey) return;
    const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
    if (!shortcut) return;
    event.preventDefault();
    // A held key may move, but must not decide what nobody has read.
    if (!event.repeat || moves) shortcut.run(key);
  };
  const legend = shortcuts.map(({ keys, label }) =>
    element('li', {}, element('kbd', {}, keys.length > 1 ? `${keys[0]}–${keys.at(-1)}` : keys.toUpperCase()), label),
  );
  return element('ul', { class: 'keys' }, element('li', {}, element('label', {}, enabled, 'Keys')), ...legend);
}
