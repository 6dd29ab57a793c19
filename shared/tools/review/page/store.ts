// Keeps work over a reload.
import { element } from './dom.js';

export interface Store {
  recall(key: string): string;
  remember(key: string, value: string): void;
}

export const PREFIX = 'lacuna:';

function warnOnce(): void {
  if (document.querySelector('.unkept')) return;
  const warning = 'This browser will not keep your work over a reload. Save it before you leave.';
  document.querySelector('header')?.append(element('p', { class: 'error unkept', role: 'alert' }, warning));
  addEventListener('beforeunload', (event) => event.preventDefault());
}

function storeIn(area: () => Storage): Store {
  const unstored = new Map<string, string>();
  return {
    recall(key) {
      try {
        return unstored.get(key) ?? area().getItem(PREFIX + key) ?? '';
      } catch {
        return '';
      }
    },
    remember(key, value) {
      try {
        if (value) area().setItem(PREFIX + key, value);
        else area().removeItem(PREFIX + key);
        unstored.delete(key);
      } catch {
        warnOnce();
        unstored.set(key, value);
      }
    },
  };
}

/** Browsers may let any local page read this, so of a file's text it holds only what the reviewer has typed. */
export const browserStore = storeIn(() => localStorage);
/** It goes with the tab, so that a later server on the same port cannot read what was pasted. */
export const tabStore = storeIn(() => sessionStorage);

export const recallJson = <Value>(store: Store, key: string): Value | undefined =>
  JSON.parse(store.recall(key) || 'null') ?? undefined;
