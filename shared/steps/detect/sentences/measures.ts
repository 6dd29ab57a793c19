// Measures of a stretch of text that the sentence classifiers share.
import type { AlignedSegment } from '../../../alignment/aligned-segment.js';
import { type SideCoverage, Sums } from '../../../alignment/words/coverage.js';
import type { Analysis, Range } from '../../../language/language.js';
import { sigmoid } from '../../../ml/boosted-trees.js';

export type Mean = (range?: Range) => number;

/** The mean of a value over content words, by their weights. With few of them it is pulled towards `usual`. */
export function meanOver({ weight }: SideCoverage, value: (token: number) => number, usual = 0.5): Mean {
  const sums = new Sums(weight.values.map((own, at) => (own > 0 ? own * value(at) : 0)));
  return (range) => (sums.over(range?.from, range?.to) + 0.2 * usual) / (weight.over(range?.from, range?.to) + 0.2);
}

/** The gap tagger's chance that source words have no counterpart. */
export const unmatchedMean = ({ coverage, gapTags }: AlignedSegment): Mean =>
  meanOver(coverage.source, (i) => sigmoid(gapTags?.words[i]?.unmatched ?? 0));

/** For each token of either side, the cosine of the closest one on the other. */
export function closestCosines({
  source,
  target,
  encoding,
}: AlignedSegment): Record<'source' | 'target', Float32Array> {
  const closest = { source: new Float32Array(source.tokens.length), target: new Float32Array(target.tokens.length) };
  const cosines = encoding?.cosines;
  for (let i = 0, at = 0; cosines && i < cosines.rows; i++) {
    for (let j = cosines.first(i), end = j + cosines.width; j < end; j++, at++) {
      closest.source[i] = Math.max(closest.source[i], cosines.values[at]);
      closest.target[j] = Math.max(closest.target[j], cosines.values[at]);
    }
  }
  return closest;
}

/** Whether any of its sentences is a question. */
export function asks({ tokens, sentences, language }: Analysis): boolean {
  const { questionMark = '?', questionEndings } = language.profile.typography;
  if (tokens.some(({ kind, norm }) => kind === 'punctuation' && (norm.includes('?') || norm === questionMark)))
    return true;
  const endings = questionEndings?.split(' ') ?? [];
  return sentences.some(({ from, to }) => {
    const last = tokens.slice(from, to).findLast(({ kind }) => kind === 'word');
    return endings.some((ending) => last?.norm.endsWith(ending));
  });
}
