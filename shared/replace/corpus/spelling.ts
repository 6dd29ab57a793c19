import { hashText } from '../../base/text/hash.js';
import type { Language } from '../../language/language.js';

/** Two characters of unspaced text say as much as three letters. */
function gramsOf(text: string, { spaced }: Language): Set<number> {
  const letters = ` ${text} `.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ');
  const size = spaced ? 3 : 2;
  const grams = new Set<number>();
  // Shifted into the small integers, which a set holds without boxing.
  for (let at = 0; at + size <= letters.length; at++) grams.add(hashText(letters, at, at + size) >>> 2);
  return grams;
}

/** Dice's coefficient over character n-grams, from 0 to 1. It sees the small words and the order that an index does not. */
export function spellingLikeness(text: string, language: Language): (other: string) => number {
  const own = gramsOf(text, language);
  return (other) => {
    const theirs = gramsOf(other, language);
    let shared = 0;
    for (const gram of theirs) if (own.has(gram)) shared++;
    return (2 * shared) / (own.size + theirs.size || 1);
  };
}
