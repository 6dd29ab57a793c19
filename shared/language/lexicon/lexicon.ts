import type { StringTable } from '../../base/models/string-table.js';
import type { Tag } from '../language.js';
import type { BloomFilter } from './bloom-filter.js';

export type TranslationOrigin = 'phrase-table' | 'dictionary' | 'names' | 'background';

/** One way to say a source word or phrase, as one resource has it. */
export interface LexiconTranslation {
  /** Ready to put in a sentence: real spelling, in the case that it has mid-sentence. */
  text: string;
  origin: TranslationOrigin;
  /** P(text | source) within its resource. A dictionary's falls with the sense's rank. */
  forward: number;
  /** P(source | text) within its resource. */
  backward: number;
  /** How often the corpus has it, or how many dictionaries list it. */
  count: number;
  tag?: Tag;
}

/** `forward` is P(target | source) and `backward` P(source | target); `listed` if a dictionary or name list has it. */
export type LinkVisitor = (targetId: number, forward: number, backward: number, listed: boolean) => void;

/** What a pair's parallel text, dictionaries and name lists say, read in one direction. Keyed by stems. */
export interface Lexicon {
  readonly sourceStems: StringTable;
  readonly targetStems: StringTable;
  /** The same knowledge, from target to source. */
  readonly reversed: Lexicon;
  /** How often a source stem occurs in the parallel text; 0 if only dictionaries have it. */
  count(sourceId: number): number;
  /** The share of those occurrences that human translators rendered with a content word. */
  linkRate(sourceId: number): number;
  /** Visits the stems that translate a source stem, likeliest first: all, or those that pass `filter`. */
  forEachLink(sourceId: number, visit: LinkVisitor, filter?: BloomFilter): void;
  /** Every resource's translations of a word or phrase, given as its tokens' stems. */
  translations(stems: readonly string[]): LexiconTranslation[];
}
