import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { lengthDeviation, pairVariance } from '../../alignment/sentences/evidence.js';
import { slotAt } from '../../language/analysis/ranges.js';
import { sigmoid } from '../../ml/boosted-trees.js';
import type { Gap } from './gaps.js';

/** A logistic regression on the fit halves: human translations with a clause dropped, against whole ones. */
const WEIGHTS = { bias: 0.1, confidence: 0.61, score: 0.83, length: -0.51, words: 1.2, spare: -0.85 };
const NEAR = 4;

const logOdds = (chance: number): number => Math.log((chance + 0.01) / (1.01 - chance));

/** The chance that a gap was dropped and not paraphrased, which leaves the length, and spare words at its place. */
export function chanceOfLoss({ source, target, coverage }: AlignedSegment, gap: Gap, at: number): number {
  const slot = slotAt(target, at);
  const length = lengthDeviation(
    coverage.source.size.over(),
    coverage.target.size.over(),
    pairVariance(source, target),
  );
  const spare = coverage.target.uncovered.over(slot - NEAR, slot + NEAR) / (coverage.source.uncovered.in(gap) + 0.5);
  return sigmoid(
    WEIGHTS.bias +
      WEIGHTS.confidence * logOdds(gap.confidence) +
      WEIGHTS.score * logOdds(gap.score) +
      WEIGHTS.length * length +
      WEIGHTS.words * Math.log(gap.words) +
      WEIGHTS.spare * spare,
  );
}
