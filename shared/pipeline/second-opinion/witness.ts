// Another translation as evidence: source words that it has, and the first lacks, are far surer to be missing.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Span } from '../../base/contract.js';
import { contentWords, spanOf } from '../../language/analysis/ranges.js';
import type { Range } from '../../language/language.js';
import type { Version } from './compare.js';
import { deviationOf } from './weakness.js';

/**
 * The weight in words of a gap and of its sentence, and the standard deviations of length by which the translation is
 * short and the other is longer. A lighter sentence may be reworded from end to end. Set on WMT24's development split.
 */
const GAP = { weight: 1.5, sentence: 5, short: 0.5, longer: 1 };

/** The run of source words in which `other` covers the most that `own` does not, and the weight of that. */
export function regained(own: AlignedSegment, other: AlignedSegment, unit: Range): Range & { weight: number } {
  const { weight, uncovered } = own.coverage.source;
  let best = { ...unit, weight: 0 };
  let run = best;
  for (const at of contentWords(own.source, unit)) {
    const lost = uncovered.values[at];
    const gain = lost - other.coverage.source.uncovered.values[at] - (weight.values[at] - lost);
    run = { from: run.weight > 0 ? run.from : at, to: at + 1, weight: Math.max(0, run.weight + gain) };
    if (run.weight > best.weight) best = run;
  }
  return best;
}

/** Without a lexicon, which words the encoder leaves unlinked is too much a matter of chance. */
const hasGap = ({ examination: { aligned }, place }: Version, other: AlignedSegment, unit: Range): boolean =>
  Boolean(aligned.pair.lexicon) &&
  aligned.coverage.source.weight.in(unit) >= GAP.sentence &&
  deviationOf(aligned, unit, place) < -GAP.short &&
  regained(aligned, other, unit).weight >= GAP.weight;

/** Whether it is worth trying the alternatives' versions of a unit, to see if they confirm an omission. */
export const mayShowOmission = (own: Version, others: readonly AlignedSegment[], unit: Range): boolean =>
  others.some((other) => hasGap(own, other, unit));

/**
 * The source text that a candidate shows to be missing, though that was too uncertain for a grave finding. A minor
 * finding alone shows nothing: it is often an idiom, which a word-for-word translation would seem to cure.
 */
export function shownOmission(before: Version, after: Version, unit: Range): Span | undefined {
  const [own, other] = [before.examination.aligned, after.examination.aligned];
  const longerBy = deviationOf(other, unit, after.place) - deviationOf(own, unit, before.place);
  const isShown = longerBy >= GAP.longer && hasGap(before, other, unit);
  return isShown ? spanOf(own.source, regained(own, other, unit)) : undefined;
}
