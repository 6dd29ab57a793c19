// The examples that each classifier trains on.
import { type Candidate, candidatesOf } from '../../steps/propose/candidates.js';
import { hintsFor } from '../../steps/propose/hints.js';
import type { Corrector } from '../../steps/propose/lexical.js';
import { detect } from '../../steps/detect/detect.js';
import { isInDoubt } from '../../steps/detect/detectors.js';
import { wordFeaturesOf } from '../../steps/detect/word-features.js';
import { preferredSlot } from '../train/slots/gold.js';
import type { SlotExample } from '../../steps/insert/place.js';
import { placementOf } from '../../steps/insert/placement.js';
import { slotFeaturesOf } from '../../steps/insert/ranker.js';
import type { Random } from '../../ml/random.js';
import type { Example } from '../../ml/train-trees.js';
import type { LanguageModel } from '../../language/lm/language-model.js';
import type { Mender } from '../../language/realise/realiser.js';
import { rangesOverlap, slotAt, tokensIn } from '../../language/analysis/ranges.js';
import type { Lesson } from './sample.js';

/** Nearly all words are plainly translated, so only a share of those is kept, and weighted up to match. */
const KEPT_IF_LINKED = 0.08;
const KEPT_IF_UNLINKED = 0.3;
/** The hole finder's log-odds above which a word counts as unlinked. */
const SUSPECT = -2;
/** So too with wrong slots that are more than a few tokens from both neighbours. */
const KEPT_IF_FAR = 0.3;
const NEAR_SLOT = 2;

export function wordExamples({ reading, omitted }: Lesson, random: Random): Example[] {
  if (!omitted) return [];
  const featuresOf = wordFeaturesOf(reading);
  return reading.source.tokens.flatMap((_, i) => {
    const isUnlinked =
      reading.coverage.source.open.values[i] > 0.1 || (reading.holes?.words[i]?.fallen ?? SUSPECT) > SUSPECT;
    const kept = omitted[i] > 0 ? 1 : isUnlinked ? KEPT_IF_UNLINKED : KEPT_IF_LINKED;
    if (!isInDoubt(reading, i) || random() >= kept) return [];
    return { features: featuresOf(i), label: omitted[i], weight: 1 / kept };
  });
}

/** The slot from which words were taken. Long ones go without their words, as a finding with no suggestion does. */
export function damagedSlots({ reading, damage }: Lesson): SlotExample[] {
  if (!damage || damage.paraphrased || reading.target.tokens.length + damage.removed.length === 0) return [];
  const { range, removed, slot } = damage;
  const words = removed.filter(({ kind, tag }) => kind !== 'punctuation' && tag !== 'CCONJ').map(({ norm }) => norm);
  const isBlind = words.length > 4 && words.length % 2 === 0;
  return [{ placement: placementOf(reading, range, isBlind ? [] : words, hintsFor(reading, range).tag), gold: [slot] }];
}

/** The slots where a reviewer said that some words belong. */
export function judgedSlots({ reading, judgements = [] }: Lesson): SlotExample[] {
  return judgements.flatMap(({ start, end, text, belongs }) => {
    if (belongs === undefined) return [];
    const range = tokensIn(reading.source, { start, end });
    const placement = placementOf(reading, range, reading.pair.target.words(text), hintsFor(reading, range).tag);
    return { placement, gold: [slotAt(reading.target, belongs)] };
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
  mender: Mender;
}

/** The candidates that editing would weigh. */
export function lessonCandidates(
  { reading, alternatives, damage }: Lesson,
  scores: Float32Array,
  threshold: number,
  { corrector, mender }: CandidateTools,
): Candidate[] {
  const { suspects } = detect(reading, { scores, threshold, terms: [], mender });
  // The rest of a damaged sentence is the sound one's lesson over again.
  const fresh = damage ? suspects.filter(({ range }) => rangesOverlap(range, damage.range)) : suspects;
  return candidatesOf(reading, fresh, { scores, corrector, alternatives });
}
