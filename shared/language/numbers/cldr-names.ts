// The names of units and currencies in any language, from CLDR by way of `Intl`.
import { groupBy } from '../../base/text/groups.js';
import { fold } from './fold.js';
import { ALPHABETIC, EDGE } from './measure-words.js';

/** One count for each plural category that a language may have. */
const COUNTS = [1, 2, 5, 21, 1.5];
/** A name this long may end otherwise in another case. */
const INFLECTED = new RegExp(`^.{4,}${ALPHABETIC}$`, 'u');
// These stand apart from the names, as each use of a Unicode property takes a millisecond to compile.
const ANY_ENDING = new RegExp(`\\p{L}{0,4}${EDGE}`, 'uy');
const NO_ENDING = new RegExp(EDGE, 'uy');

export function namesIn(tag: string, options: Intl.NumberFormatOptions): string[] {
  const format = new Intl.NumberFormat([tag, 'en'], { ...options, minimumFractionDigits: 0 });
  const names = COUNTS.map((count) => format.formatToParts(count).findLast(({ type }) => type === options.style));
  return [...new Set(names.flatMap((part) => (part ? fold(part.value).trim() : [])))];
}

/** CLDR has one case of each name, so those may `inflect`. A profile lists every form. */
export type Name<Value> = [name: string, value: Value, inflects?: boolean];

/** Finds the longest name that stands at an offset of a folded text. Of two equal names, the first counts. */
export function nameReader<Value>(
  named: Name<Value>[],
): (folded: string, at: number) => { value: Value; end: number } | undefined {
  const stems = named
    .toSorted(([a], [b]) => b.length - a.length)
    .map(([name, value, inflects]) =>
      inflects && INFLECTED.test(name)
        ? { stem: name.slice(0, -1), value, rest: ANY_ENDING }
        : { stem: name, value, rest: NO_ENDING },
    );
  const byInitial = groupBy(stems, ({ stem }) => stem[0]);
  return (folded, at) => {
    for (const { stem, value, rest } of byInitial.get(folded[at]) ?? []) {
      rest.lastIndex = at + stem.length;
      if (folded.startsWith(stem, at) && rest.test(folded)) return { value, end: rest.lastIndex };
    }
    return undefined;
  };
}
