// What the encoder adds to a word's features. It can tell a paraphrase from an omission where a lexicon cannot.

import type { AlignedSegment, EncoderFeatures } from '../../alignment/aligned-segment.js';
import { Sums } from '../../alignment/words/coverage.js';
import type { Range } from '../../language/language.js';

const NEAR = 2;

export function encoderFeaturesOf(
  { source, target, coverage }: AlignedSegment,
  encoding: EncoderFeatures,
): (i: number, clause: Range) => Record<string, number> {
  const { cosines, excess, strongest, similarity, lexical } = encoding;
  const [closest, closestUncovered, means] = [0, 0, 0].map(() => new Float32Array(source.tokens.length));
  const closestTarget = new Int32Array(source.tokens.length);
  const claimed = new Float32Array(target.tokens.length);
  for (let i = 0, at = 0; i < cosines.rows; i++) {
    for (let j = cosines.first(i), end = j + cosines.width; j < end; j++, at++) {
      const cosine = cosines.values[at];
      means[i] += cosine / cosines.width;
      if (cosine > claimed[j]) claimed[j] = cosine;
      if (cosine > closest[i]) [closest[i], closestTarget[i]] = [cosine, j];
      if (cosine > closestUncovered[i] && target.tokens[j].content && !coverage.target.anchored[j])
        closestUncovered[i] = cosine;
    }
  }
  const words = new Sums(Float32Array.from(source.tokens, ({ content }) => +content));
  const meanOf = (values: Float32Array) => {
    const sums = new Sums(values.map((value, i) => value * words.values[i]));
    return (from?: number, to?: number): number => sums.over(from, to) / (words.over(from, to) || 1);
  };
  const [meanClosest, meanExcess] = [meanOf(closest), meanOf(excess)];

  return (i, clause) => ({
    similarity,
    closest: closest[i],
    closestSpare: closestUncovered[i],
    standsOut: closest[i] - means[i],
    behindRival: (claimed[closestTarget[i]] ?? 0) - closest[i],
    behindOthers: meanClosest() - closest[i],
    nearClosest: meanClosest(i - NEAR, i + NEAR + 1),
    clauseClosest: meanClosest(clause.from, clause.to),
    clauseBehind: meanClosest() - meanClosest(clause.from, clause.to),
    excess: excess[i],
    excessOverOthers: excess[i] - meanExcess(),
    clauseExcess: meanExcess(clause.from, clause.to) - meanExcess(),
    surest: strongest[i],
    lexicalSupport: lexical.links.sourceSupport[i],
    lexicalBest: lexical.links.sourceBest[i],
    lexicalClauseLost: lexical.coverage.source.uncoveredShare(clause.from, clause.to),
  });
}

export const ENCODER_MONOTONE = {
  closest: -1,
  closestSpare: -1,
  standsOut: -1,
  behindRival: 1,
  behindOthers: 1,
  excess: 1,
  excessOverOthers: 1,
  clauseExcess: 1,
  surest: -1,
  lexicalSupport: -1,
  lexicalBest: -1,
} as const;
