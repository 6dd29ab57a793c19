// The ways to score each source word's chance of being omitted.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Settings } from '../../base/contract.js';
import { contentWords } from '../../language/analysis/ranges.js';
import { probability } from '../../ml/boosted-trees.js';
import type { Trees } from '../classifiers.js';
import { wordFeaturesOf } from './word-features.js';

export type Detector = (aligned: AlignedSegment, trees: Pick<Trees, 'word'>) => Float32Array;

/** A word is plainly translated if no more than this is unexplained within `REACH` tokens of it. */
const NOTHING_LOST = 0.15;
const REACH = 2;
const PLAINLY_TRANSLATED = 2e-4;
/** A function word goes missing with the words round it, and is a little less likely to be missed. */
const FUNCTION_WORD = 0.8;

/** Whether a source token is worth the classifier's time. Beside the encoder's, that time is nothing. */
export const needsScore = ({ source, coverage, gapTags }: AlignedSegment, i: number): boolean =>
  source.tokens[i].content &&
  (gapTags !== undefined || coverage.source.uncovered.over(i - REACH, i + REACH + 1) > NOTHING_LOST);

/** Labels and titles are reworded freely, so a short one lacks a word only if the translation has none uncovered. */
const SHORT = { words: 3, uncovered: 0.3, doubt: 0.2 };

function isRewordedLabel({ source, target, links, coverage }: AlignedSegment): boolean {
  const words = contentWords(source).length;
  if (words > SHORT.words || !target.tokens.some(({ content }) => content)) return false;
  const anchors = links.targetOf.filter((_, i) => coverage.source.anchored[i]);
  const isCompound = new Set(anchors).size < anchors.length;
  return isCompound || coverage.target.uncovered.over() > SHORT.uncovered || !coverage.source.anchored.includes(true);
}

const learned: Detector = (aligned, { word }) => {
  const { tokens } = aligned.source;
  const featuresOf = wordFeaturesOf(aligned);
  const scores = new Float32Array(tokens.length);
  const scoreFunctionWords = (before: number, after: number): void => {
    const [left, right] = [scores[before] ?? scores[after] ?? 0, scores[after] ?? scores[before] ?? 0];
    for (let i = before + 1; i < after; i++)
      if (tokens[i].kind === 'word') scores[i] = FUNCTION_WORD * Math.sqrt(left * right);
  };
  const trust = isRewordedLabel(aligned) ? SHORT.doubt : 1;
  let before = -1;
  for (let i = 0; i < tokens.length; i++) {
    if (!tokens[i].content) continue;
    scores[i] = needsScore(aligned, i) ? trust * probability(word, featuresOf(i)) : PLAINLY_TRANSLATED;
    scoreFunctionWords(before, i);
    before = i;
  }
  scoreFunctionWords(before, tokens.length);
  return scores;
};

/** Parton et al. (2012): a content word that is unaligned, or aligned only to function words. */
export const unalignedWords = ({ source, target, links }: AlignedSegment): Float32Array =>
  Float32Array.from(source.tokens, ({ content }, i) => +(content && !target.tokens[links.targetOf[i]]?.content));

export const DETECTORS: Record<Settings['detector'], Detector> = { learned, rule: unalignedWords };
