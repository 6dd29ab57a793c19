import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Span } from '../../base/contract.js';
import type { Analysis, Range, Token } from '../../language/language.js';

/** What was done to a correct translation. */
export interface Perturbation {
  /** The source tokens that lost their translation. Empty where words were only added. */
  range: Range;
  /** The target tokens that were taken out. */
  removed: Token[];
  /** Where they stood, or where their substitute does. */
  slot: number;
  /** Whether other words took their place, so that putting them in beside those would be wrong. */
  paraphrased: boolean;
}

/** A reviewer's decision on an edit that repaired a source span with some text. */
export interface Judgement extends Span {
  text: string;
  /** From 0, rejected, to 1, accepted. */
  accepted: number;
  /** Whether the words were missing, wherever they were put. The default is `accepted`. */
  rightWords?: number;
  /** Where they were put. */
  at?: number;
  /** Where they belong, if they are to be inserted. */
  belongs?: number;
}

/** One translation to learn from, with whatever is known of its issues. */
export interface TrainingSample {
  aligned: AlignedSegment;
  origin: 'machine' | 'human' | 'perturbed';
  references: Analysis[];
  alternatives: AlignedSegment[];
  /** For each source token, the chance that it is omitted. */
  omitted?: Float32Array;
  /** The chance that anything is. */
  lacks?: number;
  /** Whether people marked the omissions, as opposed to their being inferred from a reference. */
  rated?: boolean;
  perturbation?: Perturbation;
  judgements?: readonly Judgement[];
}
