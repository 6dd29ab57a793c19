// What JSON and YAML share: keys that are paths, plurals spelled in the keys, and a language at the root.
import { languageOfMarker } from '../language-markers.js';
import type { Catalog, Message } from './catalog.js';
import { CATEGORY, type PluralForm } from './plural-forms.js';

export interface Leaf {
  path: string[];
  message: Omit<Message, 'key'>;
}

const SUFFIX = /^(.+?)(_ordinal)?_(zero|one|two|few|many|other|plural|\d)$/s;

/** A flat file's `a.b` is a nested one's `a` and `b`, as it is to the libraries that load them. */
const keyOf = (path: readonly string[]): string => path.join('.');

function formOf(path: readonly string[], keys: ReadonlySet<string>): PluralForm | undefined {
  const [key, last] = [keyOf(path), path[path.length - 1] ?? ''];
  if (CATEGORY.test(last) && path.length > 1) return { key: keyOf(path.slice(0, -1)), category: last };
  // Before version 21, i18next had `key` and `key_plural`, or `key_0` to `key_5`.
  if (keys.has(`${key}_plural`)) return { key, category: 'one', numbered: true };
  const [, stem, ordinal = '', category] = SUFFIX.exec(key) ?? [];
  if (!stem) return undefined;
  if (CATEGORY.test(category)) return { key: stem + ordinal, category, ordinal: ordinal !== '', noFallback: true };
  return { key: stem, category: category === 'plural' ? 'other' : category, numbered: true };
}

/** Rails, and some JSON files, keep all messages under their language. */
export function catalogOf(leaves: readonly Leaf[]): Catalog {
  const root = leaves[0]?.path[0];
  const isRooted = leaves.every(({ path }) => path[0] === root && path.length > 1);
  const language = root && isRooted ? languageOfMarker(root) : undefined;
  const paths = leaves.map(({ path }) => (language ? path.slice(1) : path));
  const keys = new Set(paths.map(keyOf));
  const messages = leaves.map(({ message }, at) => ({
    ...message,
    key: keyOf(paths[at]),
    form: formOf(paths[at], keys),
  }));
  return { messages, language };
}
