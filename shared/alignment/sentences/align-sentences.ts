import type { Analysis, Range } from '../../language/language.js';
import { sigmoid } from '../../ml/boosted-trees.js';
import { type Fit, type Similarity, sentenceFit } from './evidence.js';
import { ANY, bestPath, type Step, TRANSLATED } from './path.js';

export type { Similarity };

/** Whole sentences that translate each other, as token ranges. An empty range marks where the other side belongs. */
export interface Bead {
  source: Range;
  target: Range;
  /** Where a side is empty, a rough chance that text is really missing or added, and not merged with a neighbour. */
  confidence?: number;
}

/** How many beads on each side of a gap might have absorbed it. */
const NEIGHBOURS = 2;
/** The cost of saying that the two sides cut a passage into sentences in unrelated ways. */
const RECUT_COST = 6;

const isEmpty = ({ from, to }: Range): boolean => from === to;
export const isGap = ({ source, target }: Step): boolean => isEmpty(source) || isEmpty(target);

export const spanning = (first: Step, last: Step): Step => ({
  source: { from: first.source.from, to: last.source.to },
  target: { from: first.target.from, to: last.target.to },
});

function joinGaps(steps: Step[]): Step[] {
  const joined: Step[] = [];
  for (const step of steps) {
    const both = joined.length > 0 && spanning(joined[joined.length - 1], step);
    if (both && isGap(both)) joined[joined.length - 1] = both;
    else joined.push(step);
  }
  return joined;
}

/** Weighs the best reading of the sentences round a gap against the best that has no gap. */
function gapConfidence(steps: Step[], index: number, fit: Fit): number {
  const around = spanning(
    steps[Math.max(0, index - NEIGHBOURS)],
    steps[Math.min(steps.length - 1, index + NEIGHBOURS)],
  );
  if (isGap(around)) return 1;
  const { source, target } = around;
  const recut = fit(source.from, source.to, target.from, target.to) - RECUT_COST;
  const margin = bestPath(around, fit, ANY).score - Math.max(recut, bestPath(around, fit, TRANSLATED).score);
  return sigmoid(margin);
}

function tokenRange({ sentences, tokens }: Analysis, { from, to }: Range): Range {
  return { from: sentences[from]?.from ?? tokens.length, to: sentences[to]?.from ?? tokens.length };
}

/** Beads in order, covering both texts. Neighbouring sentences that are all missing, or all added, are one bead. */
export function alignSentences(source: Analysis, target: Analysis, similarity?: Similarity): Bead[] {
  const whole = { source: { from: 0, to: source.sentences.length }, target: { from: 0, to: target.sentences.length } };
  const beadOf = (step: Step): Bead => ({
    source: tokenRange(source, step.source),
    target: tokenRange(target, step.target),
  });
  if (whole.source.to === 1 && whole.target.to === 1) return [beadOf(whole)];
  const fit = sentenceFit(source, target, similarity);
  const steps = joinGaps(bestPath(whole, fit, ANY).steps);
  return steps.map((step, index) =>
    isGap(step) ? { ...beadOf(step), confidence: gapConfidence(steps, index, fit) } : beadOf(step),
  );
}
