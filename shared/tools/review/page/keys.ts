import { element } from './dom.js';
import { browserStore } from './store.js';

export interface Shortcut {
  /** In lower case. */
  keys: string;
  label: string;
  run(key: string, event: KeyboardEvent): void;
}

/** On an Arabic or French keyboard, a key that gives no Latin letter or digit counts by its position. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  // Punctuation has other places too: on a Dvorak keyboard, the full stop is where E would be.
  return (/^\p{P}$/u.test(key) ? /^Digit(.)$/ : /^(?:Key|Digit)(.)$/).exec(code)?.[1].toLowerCase() ?? '';
}

/** A filter's menu is not among these: after a choice in it, a key is meant for a finding. */
const FIELDS = 'textarea, input:not([type=checkbox]), form *';

/**
 * Listens for the keys, and returns their legend with a switch to turn them off. One set is live at a time.
 * `openBox` is one that the reviewer means to type in, though it has lost the focus.
 */
export function bindKeys(shortcuts: readonly Shortcut[], openBox?: () => HTMLElement | undefined): HTMLElement {
  const enabled = element('input', { type: 'checkbox', checked: browserStore.recall('keys-off') ? undefined : '' });
  enabled.addEventListener('change', () => browserStore.remember('keys-off', enabled.checked ? '' : 'yes'));
  const legend = shortcuts.map(({ keys, label }) =>
    element('li', {}, element('kbd', {}, keys.length > 1 ? `${keys[0]}–${keys.at(-1)}` : keys.toUpperCase()), label),
  );
  const node = element('ul', { class: 'keys' }, element('li', {}, element('label', {}, enabled, 'Keys')), ...legend);
  document.onkeydown = (event) => {
    const key = keyOf(event);
    const isTyping = event.isComposing || (event.target instanceof Element && event.target.matches(FIELDS));
    const hasModifier = event.ctrlKey || event.metaKey;
    if (!node.isConnected || isTyping || !key || event.altKey) return;
    // Ctrl+Z is undo wherever one types.
    if (hasModifier ? key !== 'z' : !enabled.checked) return;
    const box = !hasModifier && openBox?.();
    if (box) return box.focus();
    const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
    // A letter that is no shortcut must not change a menu either.
    if (shortcut || event.target instanceof HTMLSelectElement) event.preventDefault();
    // A held key may move, but must not decide what nobody has read.
    if (!event.repeat || key === 'j' || key === 'k') shortcut?.run(key, event);
  };
  return node;
}
