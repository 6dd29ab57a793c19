export interface NameCandidate {
  text: string;
  /** That this is the right spelling, given that the source is a name. */
  probability: number;
  /** Set on the pinyin of a Chinese name. `probability` then allows for its being foreign, Japanese or Korean. */
  native?: 'person' | 'place';
}

/** Matches and spells names and loan words across one language pair. */
export interface Transliterator {
  /**
   * From 0 to 1; above 0.5 the two are very probably the same name or loan word, or one is a part of the other.
   * Takes words as written or as `norm`s. A capital helps: 何 matches "He" better than "he".
   */
  similarity(sourceWord: string, targetWord: string): number;
  /** The likeliest first. Empty when the spelling cannot be guessed. */
  candidates(sourceName: string): NameCandidate[];
}

/** Another script, as seen from the Latin alphabet. */
export interface Script {
  similarity(word: string, latin: string): number;
  toLatin(name: string): NameCandidate[];
  fromLatin(name: string): NameCandidate[];
}
