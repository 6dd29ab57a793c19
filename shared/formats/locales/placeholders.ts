import { MARKUP } from '../../base/text/markup.js';

/** Beside the usual ones: Chrome's `$name$`, Apple's `%#@name@` and `%arg`, i18next's `$t(key)` and Ruby's `%<n>d`. */
const PLACEHOLDER = new RegExp(
  String.raw`\$[\w@]+\$|%(?:\d+\$)?#@\w+@|%arg|\$t\([^()]*\)|%<\w+>[\d.]*[a-z]|${MARKUP.source}`,
  'gu',
);

/** The signs that start or end a placeholder. One that stands loose makes a formatter throw. */
const SIGNS = ['%', '{', '}', '$'];

const placeholdersIn = (text: string): string[] => text.match(PLACEHOLDER) ?? [];
const count = (within: string | readonly string[], item: string): number =>
  [...within].filter((one) => one === item).length;

/** Whether an edit loses a placeholder of the source, brings in a strange one, or leaves one of their signs loose. */
export function breaksPlaceholders(source: string, before: string, after: string): boolean {
  const [wanted, had, has] = [source, before, after].map(placeholdersIn);
  // In a message with branches, one that the source has once may rightly stand many times, so none may go.
  if (wanted.some((one) => count(has, one) < count(had, one))) return true;
  if (has.some((one) => !wanted.includes(one) && count(has, one) > count(had, one))) return true;
  const loose = (text: string): string => text.replace(PLACEHOLDER, '').replaceAll('%%', '');
  return SIGNS.some(
    (sign) => wanted.some((one) => one.includes(sign)) && count(loose(after), sign) > count(loose(before), sign),
  );
}
