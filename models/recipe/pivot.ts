// Paraphrases by pivoting (Bannard and Callison-Burch 2005): two words are alike if they translate the same words.
import type { Lexicon } from '../../shared/language/lexicon/lexicon.js';
import type { Relation } from '../../shared/language/thesaurus/build.js';

/** The stems that translate one word of another language, each with √(P(stem | word) P(word | stem)). */
export type Pivot = [stem: string, weight: number][];

/** Below these counts an aligner's links are mostly a word's neighbours, not its translations. */
const MIN_COUNT = 5;
const MIN_LINKS = 1.5;
/** Added to the number of a stem's foreign words, so that one shared entry is not taken for certainty. */
const UNLISTED = 1;
/** Opposites carry over to another language only in their main senses and by their main translations. */
const MIN_OPPOSITION = 0.2;
const MIN_TRANSLATION = 0.25;

export function dictionaryPivots(entries: [foreign: string, stem: string][]): Pivot[] {
  const stemsOf = new Map<string, Set<string>>();
  for (const [foreign, stem] of entries) stemsOf.set(foreign, (stemsOf.get(foreign) ?? new Set<string>()).add(stem));
  const listings = new Map<string, number>();
  for (const stems of stemsOf.values()) for (const stem of stems) listings.set(stem, (listings.get(stem) ?? 0) + 1);
  return [...stemsOf.values()].map((stems) =>
    [...stems].map((stem) => [stem, (stems.size * ((listings.get(stem) ?? 0) + UNLISTED)) ** -0.5]),
  );
}

/** A pivot for each of the lexicon's source words. */
export function lexiconPivots(lexicon: Lexicon, accepts: (stem: string) => boolean): Pivot[] {
  return Array.from({ length: lexicon.sourceStems.size }, (_, id) => {
    const pivot: Pivot = [];
    const count = lexicon.count(id);
    if (count < MIN_COUNT) return pivot;
    lexicon.forEachLink(id, (target, forward, backward, listed) => {
      const stem = lexicon.targetStems.text(target);
      if (accepts(stem) && (listed || forward * count >= MIN_LINKS)) pivot.push([stem, Math.sqrt(forward * backward)]);
    });
    return pivot;
  });
}

/** A pair's strength is the overlap of its two words' distributions over one language, times `weight`. */
export function* pivotRelations(pivots: Pivot[], weight: number): Generator<Relation> {
  for (const pivot of pivots) {
    for (const [index, [a, first]] of pivot.entries()) {
      for (const [b, second] of pivot.slice(0, index)) {
        yield { a, b, kind: 'related', strength: weight * first * second };
      }
    }
  }
}

/** Pivoting cannot tell opposites from synonyms, so those of the lexicon's source language are translated. */
export function* translatedAntonyms(relations: Iterable<Relation>, lexicon: Lexicon): Generator<Relation> {
  function translations(stem: string): string[] {
    const found: string[] = [];
    const id = lexicon.sourceStems.id(stem);
    if (id < 0) return found;
    lexicon.forEachLink(id, (target, forward, backward, listed) => {
      if (listed && Math.sqrt(forward * backward) >= MIN_TRANSLATION) found.push(lexicon.targetStems.text(target));
    });
    return found;
  }
  for (const { a, b, kind, strength } of relations) {
    if (kind !== 'antonym' || strength < MIN_OPPOSITION) continue;
    const [left, right] = [translations(a), translations(b)];
    if (left.some((stem) => right.includes(stem))) continue;
    yield* left.flatMap((first) => right.map((second) => ({ a: first, b: second, kind, strength })));
  }
}
