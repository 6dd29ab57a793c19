// What the classifiers are told of the gap tagger's view.
import type { Range } from '../../language/language.js';
import { type Features, sigmoid } from '../../ml/boosted-trees.js';
import type { AlignedSegment } from '../aligned-segment.js';
import { Sums } from '../words/coverage.js';
import type { GapTags, LostWord } from './tagger.js';

/** The log-odds of what the tagger did not consider. */
const UNLIKELY = -12;
const BESIDE = 2;

const highest = (values: ArrayLike<number>): number => Array.from(values).reduce((a, b) => Math.max(a, b), UNLIKELY);

const wordsIn = ({ words }: GapTags, { from, to }: Range): LostWord[] =>
  words.slice(Math.max(0, from), to).filter((word) => word !== undefined);

/** Of the words in a source range, the most surely lost. */
export function lossIn(gapTags: GapTags, range: Range): Pick<LostWord, 'unmatched' | 'deletion'> {
  const words = wordsIn(gapTags, range);
  return {
    unmatched: highest(words.map(({ unmatched }) => unmatched)),
    deletion: highest(words.map(({ deletion }) => deletion)),
  };
}

/** For each slot: the log of the chance that a source range fell out there, and the log-odds of any gap there. */
export function slotViewOf(gapTags: GapTags, range: Range): (slot: number) => { fellHere: number; gap: number } {
  const words = wordsIn(gapTags, range);
  return (slot) => {
    const sum = words.reduce((total, { slots, firstSlot }) => total + Math.exp(slots[slot - firstSlot] ?? UNLIKELY), 0);
    return { fellHere: sum > 0 ? Math.max(UNLIKELY, Math.log(sum / words.length)) : UNLIKELY, gap: gapTags.gaps[slot] };
  };
}

/** `cohesion` is the language model's opinion of a slot. Stored models know the features by these keys. */
export function gapFeaturesOf(
  { source, coverage }: AlignedSegment,
  gapTags: GapTags,
  cohesion: (slot: number) => number,
): (i: number, clause: Range) => Features {
  const chances = new Sums(
    Float32Array.from(source.tokens, (_, i) => sigmoid(gapTags.words[i]?.unmatched ?? UNLIKELY)),
  );
  const counts = new Sums(Float32Array.from(source.tokens, ({ content }) => +content));
  const shareIn = (from: number, to: number): number => chances.over(from, to) / (counts.over(from, to) || 1);
  return (i, clause) => {
    const { unmatched = UNLIKELY, deletion = UNLIKELY, slots = [0], firstSlot = 0 } = gapTags.words[i] ?? {};
    const peak = highest(slots);
    const slot = firstSlot + Math.max(0, slots.indexOf(peak));
    const sides = [lossIn(gapTags, { from: i - BESIDE, to: i }), lossIn(gapTags, { from: i + 1, to: i + 1 + BESIDE })];
    return {
      unmatched,
      fallen: deletion,
      unmatchedBeside: Math.max(sides[0].unmatched, sides[1].unmatched),
      fallenOverNeighbours: deletion - Math.max(sides[0].deletion, sides[1].deletion),
      nearUnmatched: shareIn(i - 2 * BESIDE, i + 2 * BESIDE + 1),
      clauseUnmatched: shareIn(clause.from, clause.to),
      holeSureness: peak,
      holeGap: gapTags.gaps[slot],
      holeSeam: cohesion(slot),
      spareAtHole: coverage.target.uncovered.over(slot - BESIDE, slot + BESIDE),
    };
  };
}

export const GAP_MONOTONE = {
  unmatched: 1,
  fallen: 1,
  nearUnmatched: 1,
  clauseUnmatched: 1,
  spareAtHole: -1,
  fellHere: 1,
  gap: 1,
  unmatchedAfter: -1,
  fallenAfter: -1,
  gapAfter: -1,
} as const;
