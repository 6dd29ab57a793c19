// Our inserter: boosted trees score each slot by word order in both languages and by the language model.

import { languageCode, tagCode, tokenCode } from '../../alignment/feature-codes.js';
import { slotViewOf } from '../../alignment/gaps/features.js';
import { fluencyGain } from '../../language/lm/cohesion.js';
import type { LanguageModel } from '../../language/lm/language-model.js';
import { type Classifier, type Features, logOdds } from '../../ml/boosted-trees.js';
import { anchorsOf, type Inserter, type Placement, slotsWithin } from './place.js';

const DISTORTION_LIMIT = 7;
/** Source tokens on each side of the span whose order counts. */
const WINDOW = 10;
const UNLINKED = 99;

interface SlotFeatures {
  slot: number;
  features: Features;
}

/** The nearest source token in one direction that is linked and passes a test; otherwise just past the text. */
function neighbour({ targetOf, span }: Placement, step: 1 | -1, passes: (i: number) => boolean): number {
  let i = step > 0 ? span.to : span.from - 1;
  while (i >= 0 && i < targetOf.length && !(targetOf[i] >= 0 && passes(i))) i += step;
  return i;
}

/** Links that a word in this slot would cross, nearer ones counting more. */
function crossings({ targetOf, span }: Placement, slot: number): number {
  let sum = 0;
  for (let d = 1; d <= WINDOW; d++) {
    if (targetOf[span.from - d] >= slot) sum += 1 / Math.sqrt(d);
    if (targetOf[span.to - 1 + d] >= 0 && targetOf[span.to - 1 + d] < slot) sum += 1 / Math.sqrt(d);
  }
  return sum;
}

export function slotFeaturesOf(placement: Placement, model: LanguageModel | undefined): SlotFeatures[] {
  const { source, target, targetOf, span, partial, words, tag, gapTags } = placement;
  const { left, right } = anchorsOf(placement);
  const isContent = (i: number): boolean => source.tokens[i].content;
  const [before, after] = [neighbour(placement, -1, isContent), neighbour(placement, 1, isContent)];
  const [contentLeft, contentRight] = [before < 0 ? 0 : targetOf[before] + 1, targetOf[after] ?? target.tokens.length];
  // For each target token, how far from the span its source token is.
  const offsets = new Map<number, number>();
  for (let d = 3 * WINDOW; d >= 1; d--) {
    offsets.set(targetOf[span.from - d], -d).set(targetOf[span.to - 1 + d], d);
  }
  const isNameAt = (j: number): boolean => target.tokens[j]?.name ?? false;
  const slots = slotsWithin(placement, DISTORTION_LIMIT);
  const fits = slots.map((slot) => fluencyGain(model, target, { from: slot, to: slot }, words).fit);
  const crossed = slots.map((slot) => crossings(placement, slot));
  const [bestFit, leastCrossed] = [Math.max(...fits), Math.min(...crossed)];

  const viewOf = gapTags && slotViewOf(gapTags, span);

  return slots.map((slot, k) => ({
    slot,
    features: {
      from: languageCode(source.language.code),
      to: languageCode(target.language.code),
      tag: tagCode(tag),
      words: words.length,
      sourceTagBefore: tokenCode(source.tokens[span.from - 1]),
      sourceTagAfter: tokenCode(source.tokens[span.to]),
      contentTagBefore: tokenCode(source.tokens[before]),
      contentTagAfter: tokenCode(source.tokens[after]),
      toContentBefore: span.from - before,
      toContentAfter: after - span.to + 1,
      pastLeft: slot - left,
      pastRight: slot - right,
      pastContentLeft: slot - contentLeft,
      pastContentRight: slot - contentRight,
      nearest: Math.min(Math.abs(slot - left), Math.abs(slot - right)),
      between: +(left <= slot && slot <= right) + 2 * +(contentLeft <= slot && slot <= contentRight),
      gapWidth: right - left,
      pastPartial: partial < 0 ? UNLINKED : slot - partial,
      crossings: crossed[k],
      extraCrossings: crossed[k] - leastCrossed,
      offsetBefore: slot === 0 ? -UNLINKED : (offsets.get(slot - 1) ?? UNLINKED),
      offsetAfter: slot === target.tokens.length ? -UNLINKED : (offsets.get(slot) ?? UNLINKED),
      tagBefore: tokenCode(target.tokens[slot - 1]),
      tagAfter: tokenCode(target.tokens[slot]),
      tagTwoBefore: tokenCode(target.tokens[slot - 2]),
      tagTwoAfter: tokenCode(target.tokens[slot + 1]),
      insideName: +isNameAt(slot - 1) + +isNameAt(slot),
      toEnd: Math.min(3, target.tokens.length - slot),
      fit: fits[k],
      behindBestFit: bestFit - fits[k],
      fitRank: fits.filter((fit) => fit > fits[k]).length,
      ...viewOf?.(slot),
    },
  }));
}

export const SLOT_MONOTONE = { extraCrossings: -1, fit: 1, behindBestFit: -1, fitRank: -1 } as const;

export function rankerInserter(classifier: Classifier, model: LanguageModel | undefined): Inserter {
  return (placement) => {
    const scored = slotFeaturesOf(placement, model).map(({ slot, features }) => ({
      slot,
      odds: Math.exp(logOdds(classifier, features)),
    }));
    const total = scored.reduce((sum, { odds }) => sum + odds, 0);
    return scored
      .map(({ slot, odds }) => ({ slot, probability: odds / total }))
      .sort((a, b) => b.probability - a.probability);
  };
}
