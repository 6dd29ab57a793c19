// The names of units and currencies in any language, from CLDR by way of `Intl`.
import { fold } from './fold.js';

/** One count for each plural category that a language may have. */
const COUNTS = [1, 2, 5, 21, 1.5];
/** A name this long may end otherwise in another case. */
const INFLECTED = 5;

export function namesIn(tag: string, options: Intl.NumberFormatOptions): string[] {
  const format = new Intl.NumberFormat([tag, 'en'], { ...options, minimumFractionDigits: 0 });
  const names = COUNTS.map((count) => format.formatToParts(count).findLast(({ type }) => type === options.style));
  return [...new Set(names.flatMap((part) => (part ? fold(part.value).trim() : [])))];
}

const CASED = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]`;
const ENDS_CASED = new RegExp(`${CASED}$`, 'u');
// These stand apart from the names, as each use of a Unicode property takes a millisecond to compile.
const WORD_END = new RegExp(`(?!${CASED})`, 'uy');
const ENDING = new RegExp(String.raw`\p{L}{0,4}(?!${CASED})`, 'uy');

/** Finds the longest name that stands at an offset of a folded text. Of two equal names, the first counts. */
export function nameReader<Value>(
  named: [name: string, value: Value][],
): (folded: string, at: number) => { value: Value; end: number } | undefined {
  const stems = named
    .toSorted(([a], [b]) => b.length - a.length)
    .map(([name, value]) =>
      name.length >= INFLECTED && ENDS_CASED.test(name)
        ? { stem: name.slice(0, -1), rest: ENDING, value }
        : { stem: name, rest: WORD_END, value },
    );
  return (folded, at) => {
    for (const { stem, rest, value } of stems) {
      if (!folded.startsWith(stem, at)) continue;
      rest.lastIndex = at + stem.length;
      if (rest.test(folded)) return { value, end: rest.lastIndex };
    }
    return undefined;
  };
}
