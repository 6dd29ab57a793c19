import type { Splice } from '../../base/text/spans.js';
import type { Analysis, Range, Tag } from '../language.js';

/** What the source says about the words being put back. */
export interface Hints {
  /** Default `phrase`: a word or a few. A clause gets commas, and a sentence a capital and a full stop. */
  unit?: 'phrase' | 'clause' | 'sentence';
  /** The words' part of speech, or their head's. */
  tag?: Tag;
  /** The words are a name, so their case stays as given and they take no article. */
  name?: boolean;
  /** The source has them in a list: joined by this conjunction to the item `before` the slot, or `after` it. */
  list?: { conjunction: 'and' | 'or'; partner: 'before' | 'after' };
}

/** One way to word an edit. */
export interface Wording {
  /** Into the target's text, in order and not overlapping. */
  splices: Splice[];
  /** The target's tokens that change, and the `norm`s that stand there afterwards: what a language model compares. */
  replaced: Range;
  norms: string[];
}

/** Words edits in one target language. */
export interface Realiser {
  /** `text` itself, and then its other inflected forms. In a phrase only the head is inflected. */
  forms(text: string, tag?: Tag): string[];
  /**
   * The ways to put `text` in place of some tokens, or before token `from` if the range is empty. The plainest comes
   * first, and none if the place is inside a word or a number.
   */
  fit(target: Analysis, place: Range, text: string, hints?: Hints): Wording[];
  /** The ways to negate the verb at this index; none where that is not safe. */
  negate(target: Analysis, verb: number): Wording[];
}
