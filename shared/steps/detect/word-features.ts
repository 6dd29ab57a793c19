// What tells a dropped word from one that was paraphrased, merged or never needed.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { pairCodes, tagCode, tokenCode } from '../../alignment/feature-codes.js';
import { gapFeaturesOf } from '../../alignment/gaps/features.js';
import { distanceFromNeighbours } from '../../alignment/words/position.js';
import { clausesOf, rangeOfEach } from '../../language/analysis/clauses.js';
import type { Token } from '../../language/language.js';
import { cohesionOf } from '../../language/lm/cohesion.js';
import type { Features, Layers } from '../../ml/boosted-trees.js';
import { clauseFeaturesOf } from './clause-features.js';
import { ENCODER_MONOTONE, encoderFeaturesOf } from './encoder-features.js';

const NEAR = 2;
const WIDE = 6;
const WIDEST_GAP = 15;
/** A name is often followed by its own spelling in brackets, and then translated once. */
const GLOSS_REACH = 5;

function countStems(tokens: readonly Token[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { stem } of tokens) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  return counts;
}

const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));

/** Gives the features of any source token. */
export function wordFeaturesOf(aligned: AlignedSegment): (i: number) => Layers {
  const { pair, source, target, links, coverage } = aligned;
  const { source: sourceCoverage, target: targetCoverage } = coverage;
  const { tokens } = source;
  const clauses = rangeOfEach(clausesOf(source));
  const sentences = rangeOfEach(source.sentences);
  const repeats = countStems(tokens);
  const cohesion = cohesionOf(pair.languageModel, target);
  const distance = distanceFromNeighbours(links);
  const clauseFeatures = clauseFeaturesOf(aligned);
  const encoderFeatures = aligned.encoding && encoderFeaturesOf(aligned, aligned.encoding);
  const gapFeatures = aligned.gapTags && gapFeaturesOf(aligned, aligned.gapTags, cohesion);
  const [from, to] = pairCodes(pair);

  function ofToken(i: number): Features {
    const token = tokens[i];
    const j = links.targetOf[i];
    return {
      from,
      to,
      tag: tagCode(token.tag),
      tagBefore: tokenCode(tokens[i - 1]),
      tagAfter: tokenCode(tokens[i + 1]),
      name: +token.name,
      size: sourceCoverage.size.values[i],
      count: links.sourceIds[i] < 0 ? -1 : (pair.lexicon?.count(links.sourceIds[i]) ?? 0),
      weight: sourceCoverage.weight.values[i],
      peak: links.peak[i],
      repeats: repeats.get(token.stem) ?? 1,
      lost: sourceCoverage.uncovered.values[i],
      support: links.sourceSupport[i],
      best: links.sourceBest[i],
      mass: links.mass[i],
      linkDistance: j < 0 ? -1 : distance(i, j),
      linkIsContent: j < 0 ? -1 : +target.tokens[j].content,
      nearLostShare: sourceCoverage.uncoveredShare(i - NEAR, i + NEAR + 1),
      wideLostShare: sourceCoverage.uncoveredShare(i - WIDE, i + WIDE + 1),
    };
  }

  function ofGap(i: number): Features {
    const { before, after, left, right } = coverage.gapRound(i, i + 1);
    const width = right - left - 1;
    const inOrder = width >= 0 && width <= WIDEST_GAP;
    const runLost = sourceCoverage.uncovered.over(before + 1, after);
    const [afterLeft, beforeRight] = [targetCoverage.uncoveredRun(left, 1), targetCoverage.uncoveredRun(right, -1)];
    const facing = inOrder
      ? Math.min(targetCoverage.uncovered.over(left + 1, right), afterLeft + beforeRight)
      : afterLeft + beforeRight;
    const outer = targetCoverage.uncoveredRun(left, -1) + targetCoverage.uncoveredRun(right, 1);
    const [low, high] = Math.abs(width) <= WIDEST_GAP ? [Math.min(left, right), Math.max(left, right)] : [left, left];
    const wideSpare = targetCoverage.uncovered.over(low - WIDE, high + WIDE + 1);
    const wideLost = sourceCoverage.uncovered.over(before - WIDE, after + WIDE + 1);
    return {
      toAnchor: Math.min(i - before, after - i),
      runLength: after - before - 1,
      runLost,
      gapWidth: clamp(width, WIDEST_GAP + 1),
      gapRatio: inOrder ? coverage.lengthRatio({ from: before + 1, to: after }, { from: left + 1, to: right }) : 0,
      facingSpare: facing,
      leastFacingSpare: Math.min(afterLeft, beforeRight),
      outerSpare: outer,
      runBalance: runLost - facing,
      outerBalance: runLost - facing - outer,
      wideSpare,
      wideBalance: wideLost - wideSpare,
      seam: Math.min(cohesion(left + 1), cohesion(right), inOrder && width > 1 ? cohesion(right - 1) : 9),
    };
  }

  function ofClause(i: number): Features {
    const [clause, sentence] = [clauses[i], sentences[i]];
    const { together, owns, unseen } = clauseFeatures(clause);
    return {
      clauseLostShare: sourceCoverage.uncoveredShare(clause.from, clause.to),
      clauseTogether: together,
      clauseOwns: owns,
      clauseUnseen: unseen,
      glossed: +(
        clause.to - i <= GLOSS_REACH &&
        tokens[clause.to - 1].norm === '(' &&
        links.sourceSupport[clause.to] === 1
      ),
      clauseWeight: sourceCoverage.weight.in(clause),
      clausePlace: +(clause.to === sentence.to) * 2 + +(clause.from === sentence.from),
      bracketed: +(/^[(（[]$/.test(tokens[clause.from - 1]?.norm ?? '') && clause.to <= sentence.to),
      sentenceLostShare: sourceCoverage.uncoveredShare(sentence.from, sentence.to),
    };
  }

  function ofBead(i: number): Features {
    const bead = links.sentences.beads[links.sentences.ofSource[i]];
    const [beadLost, beadSpare] = [sourceCoverage.uncovered.in(bead.source), targetCoverage.uncovered.in(bead.target)];
    return {
      beadWeight: sourceCoverage.weight.in(bead.source),
      beadSpare,
      beadSpareShare: targetCoverage.uncoveredShare(bead.target.from, bead.target.to),
      beadBalance: beadLost - beadSpare,
      beadBalanceShare: (beadLost - beadSpare) / (sourceCoverage.weight.in(bead.source) + 1),
      beadRatio: coverage.lengthRatio(bead.source, bead.target),
      weightRatio: Math.log((targetCoverage.weight.in(bead.target) + 1) / (sourceCoverage.weight.in(bead.source) + 1)),
      ratio: coverage.lengthRatio(),
    };
  }

  return (i) => {
    const features = [ofToken(i), ofGap(i), ofClause(i), ofBead(i)];
    return encoderFeatures && gapFeatures
      ? [features, encoderFeatures(i, clauses[i]), gapFeatures(i, clauses[i])]
      : features;
  };
}

/** The directions that are certain, whatever noisy labels suggest. */
export const WORD_MONOTONE = {
  ...ENCODER_MONOTONE,
  lost: 1,
  support: -1,
  best: -1,
  mass: -1,
  nearLostShare: 1,
  runLost: 1,
  facingSpare: -1,
  leastFacingSpare: -1,
  outerSpare: -1,
  runBalance: 1,
  outerBalance: 1,
  wideSpare: -1,
  wideBalance: 1,
  clauseLostShare: 1,
  clauseTogether: -1,
  clauseOwns: -1,
  clauseUnseen: 1,
  glossed: -1,
  beadSpare: -1,
  beadSpareShare: -1,
  beadBalance: 1,
  beadBalanceShare: 1,
  beadRatio: -1,
  weightRatio: -1,
  ratio: -1,
} as const;
