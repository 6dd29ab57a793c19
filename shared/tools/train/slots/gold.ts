// Gold slots without annotators, after Mundt et al. (2012), section 3.4.
import type { Analysis } from '../../../language/language.js';
import type { Thesaurus } from '../../../language/thesaurus/thesaurus.js';
import { anchorsOf, MAX_DISTORTION, type Placement, slotsWithin } from '../../../steps/insert/place.js';
import { MATCH, type Matches, type MetricWord, matchWords } from '../../metrics/matches.js';
import { shiftAligner } from '../../metrics/shifts.js';
import { TER_PLUS_COSTS } from '../../metrics/ter.js';

interface ScoredSlot {
  slot: number;
  score: number;
}

/** Whether most of the correction's content words are in the reference, as such or as a stem or synonym. */
function referenceHas({ table, width, words }: Matches, ids: number[]): boolean {
  const content = ids.filter((id) => words[id].content);
  const needed = content.length > 0 ? content : ids;
  const found = needed.filter((id) => table.subarray(id * width, (id + 1) * width).some((m) => m >= MATCH.synonym));
  return 2 * found.length > needed.length;
}

/** Whether shifts took the inserted words away from both of their neighbours. Any slot would have done as well. */
function movedAlone(before: readonly number[], after: readonly number[], slot: number, length: number): boolean {
  const run = before.slice(slot, slot + length);
  return !after.some(
    (_, at) =>
      run.every((id, i) => after[at + i] === id) &&
      (after[at - 1] === before[slot - 1] || after[at + length] === before[slot + length]),
  );
}

/** TER-Plus against one reference, at each slot where the insertion lowers it. */
function scoreSlots(matches: Matches, length: number, slots: number[]): ScoredSlot[] {
  const translation = matches.hypothesis.slice(0, -length);
  const inserted = matches.hypothesis.slice(-length);
  if (!referenceHas(matches, inserted)) return [];
  const untouched = shiftAligner({ ...matches, hypothesis: translation }, TER_PLUS_COSTS)(translation).cost;
  const align = shiftAligner(matches, TER_PLUS_COSTS);
  return slots.flatMap((slot) => {
    const hypothesis = translation.toSpliced(slot, 0, ...inserted);
    const { cost, shifted } = align(hypothesis);
    if (cost >= untouched || movedAlone(hypothesis, shifted, slot, length)) return [];
    return [{ slot, score: cost / matches.reference.length }];
  });
}

function correctionOf({ target: { language }, words }: Placement): MetricWord[] {
  return language.analyse(words.join(language.spaced ? ' ' : '')).tokens;
}

/**
 * Every slot within the distortion limit that gives the lowest TER-Plus against a reference that has the correction,
 * in order. There is none if no reference has it, or if it helps nowhere, as when the translation says it already.
 */
export function goldSlots(placement: Placement, references: readonly Analysis[], thesaurus?: Thesaurus): number[] {
  const correction = correctionOf(placement);
  if (correction.length === 0) return [];
  const hypothesis = [...placement.target.tokens, ...correction];
  const slots = slotsWithin(placement, MAX_DISTORTION);
  const scored = references.flatMap(({ tokens }) =>
    scoreSlots(matchWords(hypothesis, tokens, thesaurus), correction.length, slots),
  );
  const lowest = Math.min(...scored.map(({ score }) => score));
  return slots.filter((candidate) => scored.some(({ slot, score }) => slot === candidate && score === lowest));
}

/** One of several tied slots: the nearest to the two neighbours' translations, and of those the first. */
export function preferredSlot(placement: Placement, tied: readonly number[]): number {
  const { left, right } = anchorsOf(placement);
  const distance = (slot: number): number => Math.abs(slot - left) + Math.abs(slot - right);
  return tied.reduce((best, slot) => (distance(slot) < distance(best) ? slot : best));
}
