import { Vocabulary, WordClass } from '../../../shared/language/analysis/vocabulary.js';

const CLASS_OF_TAG: Record<string, number> = {
  NOUN: WordClass.noun,
  VERB: WordClass.verb,
  ADJ: WordClass.adjective,
  ADV: WordClass.adverb,
};

export const classOfTag = (tag = ''): number => CLASS_OF_TAG[tag] ?? WordClass.other;

/** Words with their `WordClass` bits, as they are gathered. */
export class VocabularyEntries extends Map<string, number> {
  add(word: string, classes: number): void {
    this.set(word, (this.get(word) ?? 0) | classes);
  }

  vocabulary(costOf: (word: string, classes: number) => number = () => 0): Vocabulary {
    return Vocabulary.of(new Map([...this].map(([word, classes]) => [word, { classes, cost: costOf(word, classes) }])));
  }
}

export class WordCounts extends Map<string, number> {
  total = 0;

  add(key: string, count = 1): void {
    this.set(key, this.of(key) + count);
    this.total += count;
  }

  of(key: string): number {
    return this.get(key) ?? 0;
  }

  /** In nats. `prior` is added to every count. */
  cost(key: string, prior: number): number {
    return Math.log(this.total / (this.of(key) + prior));
  }
}
