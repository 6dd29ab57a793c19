// What tells whether a whole segment lacks something.
import { segmentHoleFeatures } from '../holes/features.js';
import type { Features } from '../learn/boosted-trees.js';
import { pairCodes } from '../learn/codes.js';
import type { Reading } from '../pipeline/reading.js';
import { clausesOf } from '../text/clauses.js';

/** `scores` holds each source token's chance of being omitted. */
export function riskFeatures(
  { pair, source, target, links, coverage, meaning, holes }: Reading,
  scores: Float32Array,
): Features {
  const { source: lost, target: spare } = coverage;
  const ranked = scores
    .filter((_, i) => source.tokens[i].content)
    .sort()
    .reverse();
  const sum = ranked.reduce((total, score) => total + score, 0);
  const weight = lost.weight.over();
  const balance = lost.open.over() - spare.open.over();
  const [from, to] = pairCodes(pair);
  return {
    from,
    to,
    similarity: meaning?.similarity ?? 0,
    ...(holes && segmentHoleFeatures(holes)),
    first: ranked[0] ?? 0,
    second: ranked[1] ?? 0,
    fourth: ranked[3] ?? 0,
    sum,
    mean: sum / (ranked.length + 1),
    weight,
    lost: lost.open.over(),
    lostShare: lost.openShare(),
    spareShare: spare.openShare(),
    balance,
    balanceShare: balance / (weight + 1),
    ratio: coverage.lengthRatio(),
    shortfall: lost.size.over() - spare.size.over(),
    weightRatio: Math.log((spare.weight.over() + 1) / (weight + 1)),
    clausesLost: clausesOf(source).length - clausesOf(target).length,
    sentencesLost: source.sentences.length - target.sentences.length,
    numbersLost: links.quantities.lost.reduce((total, { confidence }) => total + confidence, 0),
  };
}

export const RISK_MONOTONE = {
  first: 1,
  second: 1,
  fourth: 1,
  sum: 1,
  mean: 1,
  weight: 1,
  lost: 1,
  balance: 1,
  balanceShare: 1,
  ratio: -1,
  shortfall: 1,
  weightRatio: -1,
  clausesLost: 1,
  sentencesLost: 1,
  numbersLost: 1,
} as const;
