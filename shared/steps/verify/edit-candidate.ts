// Takes a candidate all the way to a worded edit, with everything that the gate weighs.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { tokenCode } from '../../alignment/feature-codes.js';
import type { Range } from '../../language/language.js';
import { meanCohesion } from '../../language/lm/cohesion.js';
import { typographicStyleOf } from '../../language/realise/typography.js';
import type { Layers } from '../../ml/boosted-trees.js';
import type { Inserter } from '../insert/place.js';
import { placementOf } from '../insert/placement.js';
import type { TranslationCandidate } from '../propose/candidates.js';
import { hintsAt, hintsFor } from '../propose/hints.js';
import { certainSlot, lossBeside } from './dropped-numbers.js';
import { bestWording, type Worded, type WordingTools } from './wording.js';

export interface EditTools extends WordingTools {
  inserter: Inserter;
  /** The gate always asks the ranker how good a slot is, whichever inserter chose it. */
  ranker: Inserter;
}

export interface EditCandidate {
  candidate: TranslationCandidate;
  place: Range;
  wording: Worded;
  features: Layers;
}

const BESIDE = 2;
/** A slot this likely leaves no doubt about the place. */
export const CLEAR_SLOT = 0.7;

/** `choice` is the chance that the candidate is the missing text. */
export function editCandidateOf(
  aligned: AlignedSegment,
  candidate: TranslationCandidate,
  choice: number,
  tools: EditTools,
): EditCandidate | undefined {
  const { source, target, links, coverage } = aligned;
  const { candidateSpan, correction } = candidate;
  const hints = hintsFor(aligned, candidateSpan.range);
  const { list } = hints;
  const certain = candidateSpan.kind === 'number' ? certainSlot(aligned, candidateSpan.range) : undefined;
  const given = tools.inserter === tools.ranker ? (certain ?? list?.slot) : undefined;
  let place = candidateSpan.replaces ?? (given === undefined ? undefined : { from: given, to: given });
  let [slotProbability, nextSlotProbability] = [1, 0];
  if (!place) {
    const placement = placementOf(
      aligned,
      candidateSpan.range,
      correction.tokens.map(({ norm }) => norm),
      hints.tag,
    );
    const ranked = tools.ranker(placement);
    const slot = (tools.inserter === tools.ranker ? ranked : tools.inserter(placement)).at(0)?.slot;
    if (slot === undefined) return undefined;
    place = { from: slot, to: slot };
    slotProbability = ranked.find((other) => other.slot === slot)?.probability ?? 0;
    nextSlotProbability = ranked.find((other) => other.slot !== slot)?.probability ?? 0;
  }
  const isFixed = hints.name || correction.origin === 'number';
  const forms = isFixed ? [correction.text] : tools.realiser.forms(correction.text, correction.tag ?? hints.tag);
  const wording = bestWording(tools, target, place, forms, hintsAt(hints, place));
  if (!wording) return undefined;
  const { from, to } = place;
  const { left, right } = coverage.gapRound(candidateSpan.range.from, candidateSpan.range.to);
  const features = {
    choice,
    slotProbability,
    slotMargin: slotProbability - nextSlotProbability,
    gain: wording.gain.total,
    fit: wording.gain.fit,
    slotTagBefore: tokenCode(target.tokens[from - 1]),
    slotTagAfter: tokenCode(target.tokens[to]),
    supportBeforeSlot: links.targetSupport[from - 1] ?? 1,
    supportAfterSlot: links.targetSupport[to] ?? 1,
    spareBesideSlot:
      coverage.target.uncovered.over(from - BESIDE, from) + coverage.target.uncovered.over(to, to + BESIDE),
    besideTargetName: +[from - 1, to].some((j) => target.tokens[j]?.name),
    spareShareNearSlot: coverage.target.uncoveredShare(from - 3 * BESIDE, to + 3 * BESIDE),
    listed: +Boolean(list),
    // Engines that write badly are the ones that drop words.
    cohesion: meanCohesion(tools.languageModel, target),
    lowerCased: +(typographicStyleOf(target).casing === 'lower' && typographicStyleOf(source).casing !== 'lower'),
    lossBeside: lossBeside(aligned, candidateSpan.range),
    betweenNeighbours: +(left + 1 === from && right === to),
  };
  return { candidate, place, wording, features: [candidate.features, features] };
}

export const GATE_MONOTONE = {
  choice: 1,
  slotProbability: 1,
  slotMargin: 1,
  fit: 1,
  spareBesideSlot: -1,
  lossBeside: -1,
  betweenNeighbours: 1,
} as const;
