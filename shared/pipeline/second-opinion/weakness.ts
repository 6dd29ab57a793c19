// How much a sentence's translation seems to lack. Only the difference between two translations of it means anything.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { lengthDeviation, pairVariance } from '../../alignment/sentences/evidence.js';
import { contentWords } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import type { Examination } from '../examine.js';

/**
 * A logistic regression on WMT24's development split, for which of two engines' sentences chrF prefers. Word links
 * alone would prefer a word-for-word translation, so the detector and the length have most of the say.
 */
const WEIGHTS = { omitted: 0.35, uncovered: 0.3, added: 0.07, short: 0.37, long: 0.25 };
/** The detector's summed scores for a sentence that lacks nothing. */
const USUAL_SCORE = 0.15;
/** In standard deviations of length. */
const LONG = 2;
const MOST_DEVIATION = 4;

const clamped = (deviation: number): number => Math.min(MOST_DEVIATION, Math.max(0, deviation));

/** How much longer than usual a translation is, in standard deviations. */
export const deviationOf = ({ source, target, coverage }: AlignedSegment, unit: Range, translation: Range): number =>
  lengthDeviation(coverage.source.size.in(unit), coverage.target.size.in(translation), pairVariance(source, target));

export function weaknessOf({ aligned, scores }: Examination, unit: Range, translation: Range): number {
  const { source, target } = aligned.coverage;
  const omitted = contentWords(aligned.source, unit).reduce((sum, at) => sum + scores[at], 0);
  const scale = Math.sqrt(source.weight.in(unit) + 1);
  const deviation = deviationOf(aligned, unit, translation);
  return (
    WEIGHTS.omitted * Math.log1p(omitted / USUAL_SCORE) +
    (WEIGHTS.uncovered * source.uncovered.in(unit) + WEIGHTS.added * target.uncovered.in(translation)) / scale +
    WEIGHTS.short * clamped(-deviation) +
    WEIGHTS.long * clamped(deviation - LONG)
  );
}
