import { hashText } from '../../base/text/hash.js';
import type { Language } from '../../language/language.js';

/** A set of hashes that is emptied at no cost, since each query fills it for dozens of sentences. */
class GramSet {
  size = 0;
  private grams = new Int32Array(0);
  /** A slot is taken if it has the current stamp. */
  private stamps = new Float64Array(0);
  private stamp = 0;

  clear(most: number): void {
    if (this.grams.length < 4 * most) {
      this.grams = new Int32Array(2 ** Math.ceil(Math.log2(4 * most)));
      this.stamps = new Float64Array(this.grams.length);
    }
    this.stamp++;
    this.size = 0;
  }

  has(gram: number): boolean {
    return this.stamps[this.slotOf(gram)] === this.stamp;
  }

  /** Whether it is new. */
  add(gram: number): boolean {
    const slot = this.slotOf(gram);
    if (this.stamps[slot] === this.stamp) return false;
    this.stamps[slot] = this.stamp;
    this.grams[slot] = gram;
    this.size++;
    return true;
  }

  private slotOf(gram: number): number {
    const mask = this.grams.length - 1;
    let slot = gram & mask;
    while (this.stamps[slot] === this.stamp && this.grams[slot] !== gram) slot = (slot + 1) & mask;
    return slot;
  }
}

/** Fills `grams` with a text's n-grams, and gives how many of them `other` has. */
function read(text: string, { spaced }: Language, grams: GramSet, other?: GramSet): number {
  const letters = ` ${text} `.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ');
  // Two characters of unspaced text say as much as three letters.
  const size = spaced ? 3 : 2;
  grams.clear(letters.length);
  let shared = 0;
  for (let at = 0; at + size <= letters.length; at++) {
    const gram = hashText(letters, at, at + size) >>> 2;
    if (grams.add(gram) && other?.has(gram)) shared++;
  }
  return shared;
}

/** Dice's coefficient over character n-grams, from 0 to 1. It sees the small words and the order that an index does not. */
export function spellingLikeness(text: string, language: Language): (other: string) => number {
  const [own, theirs] = [new GramSet(), new GramSet()];
  read(text, language, own);
  return (other) => (2 * read(other, language, theirs, own)) / (own.size + theirs.size || 1);
}
