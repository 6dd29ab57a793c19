import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { IndexTerm } from './contract.js';
import { type Rendering, renderingsOf } from './renderings.js';

// Tuned on the development split of wmt17-zh-en.
/** The share of its weight that a word keeps when the translation already says the same in other words. */
const COVERED_SHARE = 0.75;
const LEAST_WEIGHT = 0.03;

const weightOf = ({ probability, uncovered }: Rendering): number =>
  probability * (COVERED_SHARE + (1 - COVERED_SHARE) * uncovered);

/** The words that a searcher may use for the source and that its translation lacks, heaviest first. */
export function extraTerms(aligned: AlignedSegment): IndexTerm[] {
  const present = new Set(aligned.target.tokens.map(({ stem }) => stem));
  const terms = new Map<string, IndexTerm>();
  for (const rendering of renderingsOf(aligned)) {
    const { text, stem, kind, source } = rendering;
    const weight = Math.round(weightOf(rendering) * 1000) / 1000;
    if (!text || present.has(stem) || weight < LEAST_WEIGHT || weight <= (terms.get(stem)?.weight ?? 0)) continue;
    terms.set(stem, { text, kind, weight, source });
  }
  return [...terms.values()].sort((a, b) => b.weight - a.weight);
}
