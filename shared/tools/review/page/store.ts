// Keeps work over a reload. Browsers may let any local page read this storage, so it holds no segment's text.
import { element } from './dom.js';

const unstored = new Map<string, string>();

function warnOnce(): void {
  if (unstored.size > 0) return;
  const warning = 'This browser will not keep your work over a reload. Save it before you leave.';
  document.querySelector('header')?.append(element('p', { class: 'error', role: 'alert' }, warning));
  addEventListener('beforeunload', (event) => event.preventDefault());
}

export function recall(key: string): string {
  try {
    return unstored.get(key) ?? localStorage.getItem(`lacuna:${key}`) ?? '';
  } catch {
    return '';
  }
}

/** An entry for each segment, so that a key press costs the same in any file and two tabs keep each other's work. */
export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`lacuna:${key}`, value);
    unstored.delete(key);
  } catch {
    warnOnce();
    unstored.set(key, value);
  }
}
