// The examples that each classifier trains on.
import { type Candidate, candidatesOf } from '../correct/candidates.js';
import { hintsFor } from '../correct/hints.js';
import type { Corrector } from '../correct/lexical.js';
import { detect } from '../detect/detect.js';
import { isInDoubt } from '../detect/detectors.js';
import { wordFeaturesOf } from '../detect/word-features.js';
import { preferredSlot } from '../insert/gold.js';
import type { SlotExample } from '../insert/place.js';
import { placementOf } from '../insert/placement.js';
import { slotFeaturesOf } from '../insert/ranker.js';
import type { Random } from '../learn/random.js';
import type { Example } from '../learn/train-trees.js';
import type { LanguageModel } from '../lm/language-model.js';
import type { Mender } from '../mend/mender.js';
import { rangesOverlap, slotAt, tokensIn } from '../text/ranges.js';
import type { Lesson } from './lesson.js';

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
