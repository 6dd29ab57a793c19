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

function patternOf(name: string): string {
  const isInflected = name.length >= INFLECTED && /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]$/u.test(name);
  const stem = (isInflected ? name.slice(0, -1) : name).replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return `${stem}${isInflected ? '\\p{L}{0,4}' : ''}(?![\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}])`;
}

/** Finds the longest name that stands at an offset of a folded text. Of two equal names, the first counts. */
export function nameReader<Value>(
  named: [name: string, value: Value][],
): (folded: string, at: number) => { value: Value; end: number } | undefined {
  const sorted = named.toSorted(([a], [b]) => b.length - a.length);
  const pattern = new RegExp(sorted.map(([name]) => `(${patternOf(name)})`).join('|'), 'uy');
  return (folded, at) => {
    pattern.lastIndex = at;
    const match = pattern.exec(folded);
    if (!match) return undefined;
    return { value: sorted[match.findIndex((group, index) => index > 0 && group) - 1][1], end: pattern.lastIndex };
  };
}
