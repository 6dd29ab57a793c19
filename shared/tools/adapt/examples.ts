// The examples that each classifier trains on.

import { rangesOverlap, slotAt, tokensIn } from '../../language/analysis/ranges.js';
import type { LanguageModel } from '../../language/lm/language-model.js';
import type { Realiser } from '../../language/realise/realiser.js';
import type { Random } from '../../ml/random.js';
import type { Example } from '../../ml/train-trees.js';
import { detect } from '../../steps/detect/detect.js';
import { needsScore } from '../../steps/detect/detectors.js';
import { wordFeaturesOf } from '../../steps/detect/word-features.js';
import type { SlotExample } from '../../steps/insert/place.js';
import { placementOf } from '../../steps/insert/placement.js';
import { slotFeaturesOf } from '../../steps/insert/ranker.js';
import { candidatesOf, type TranslationCandidate } from '../../steps/propose/candidates.js';
import { hintsFor } from '../../steps/propose/hints.js';
import type { Corrector } from '../../steps/propose/lexical.js';
import { preferredSlot } from '../train/slots/gold.js';
import type { TrainingSample } from './sample.js';

/** Nearly all words are plainly translated, so only a share of those is kept, and weighted up to match. */
const KEPT_IF_LINKED = 0.08;
const KEPT_IF_UNLINKED = 0.3;
/** The gap tagger's log-odds above which a word counts as unlinked. */
const DELETION_FLOOR = -2;
/** So too with wrong slots that are more than a few tokens from both neighbours. */
const KEPT_IF_FAR = 0.3;
const NEAR_SLOT = 2;

export function wordExamples({ aligned, omitted }: TrainingSample, random: Random): Example[] {
  if (!omitted) return [];
  const featuresOf = wordFeaturesOf(aligned);
  return aligned.source.tokens.flatMap((_, i) => {
    const isUnlinked =
      aligned.coverage.source.uncovered.values[i] > 0.1 ||
      (aligned.gapTags?.words[i]?.deletion ?? DELETION_FLOOR) > DELETION_FLOOR;
    const kept = omitted[i] > 0 ? 1 : isUnlinked ? KEPT_IF_UNLINKED : KEPT_IF_LINKED;
    if (!needsScore(aligned, i) || random() >= kept) return [];
    return { features: featuresOf(i), label: omitted[i], weight: 1 / kept };
  });
}

/** The slot from which words were taken. Long ones go without their words, as a finding with no suggestion does. */
export function perturbedSlots({ aligned, perturbation }: TrainingSample): SlotExample[] {
  if (!perturbation || perturbation.paraphrased || aligned.target.tokens.length + perturbation.removed.length === 0)
    return [];
  const { range, removed, slot } = perturbation;
  const words = removed.filter(({ kind, tag }) => kind !== 'punctuation' && tag !== 'CCONJ').map(({ norm }) => norm);
  const isBlind = words.length > 4 && words.length % 2 === 0;
  return [{ placement: placementOf(aligned, range, isBlind ? [] : words, hintsFor(aligned, range).tag), gold: [slot] }];
}

/** The slots where a reviewer said that some words belong. */
export function judgedSlots({ aligned, judgements = [] }: TrainingSample): SlotExample[] {
  return judgements.flatMap(({ start, end, text, belongs }) => {
    if (belongs === undefined) return [];
    const range = tokensIn(aligned.source, { start, end });
    const placement = placementOf(aligned, range, aligned.pair.target.words(text), hintsFor(aligned, range).tag);
    return { placement, gold: [slotAt(aligned.target, belongs)] };
  });
}

/** Of tied slots, the one nearest to the neighbours counts most. */
export function slotChoices(
  { placement, gold }: SlotExample,
  model: LanguageModel | undefined,
  random: Random,
): Example[] {
  const slots = slotFeaturesOf(placement, model);
  if (!slots.some(({ slot }) => gold.includes(slot))) return [];
  const preferred = preferredSlot(placement, gold);
  return slots.flatMap(({ slot, features }) => {
    if (gold.includes(slot)) return { features, label: 1, weight: slot === preferred ? 1 : 1 / gold.length };
    const kept = features.nearest > NEAR_SLOT ? KEPT_IF_FAR : 1;
    return random() < kept ? { features, label: 0, weight: 1 / kept } : [];
  });
}

export interface CandidateTools {
  corrector: Corrector;
  realiser: Realiser;
}

/** The candidates that editing would weigh. */
export function sampleCandidates(
  { aligned, alternatives, perturbation }: TrainingSample,
  scores: Float32Array,
  threshold: number,
  { corrector, realiser }: CandidateTools,
): TranslationCandidate[] {
  const { candidateSpans } = detect(aligned, { scores, threshold, terms: [], realiser });
  // The rest of a perturbed sentence is the correct one's sample over again.
  const fresh = perturbation
    ? candidateSpans.filter(({ range }) => rangesOverlap(range, perturbation.range))
    : candidateSpans;
  return candidatesOf(aligned, fresh, { scores, corrector, alternatives });
}
