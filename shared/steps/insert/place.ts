import type { GapTags } from '../../alignment/gaps/tagger.js';
import type { Analysis, Range, Tag } from '../../language/language.js';

/** A correction that needs a place in the translation. */
export interface Placement {
  source: Analysis;
  target: Analysis;
  /** Each source token's linked target token, or -1. */
  targetOf: Int32Array;
  /** The dropped source tokens. */
  span: Range;
  /** The target token of a partial translation, or -1. */
  partial: number;
  /** The correction's norms. */
  words: string[];
  /** The correction's part of speech. */
  tag: Tag;
  gapTags?: GapTags;
}

/** Slot i is before target token i, and the last slot is after the last token. */
interface RankedSlot {
  slot: number;
  probability: number;
}

/** Gives slots best first; none means that the correction is discarded. */
export type Inserter = (placement: Placement) => RankedSlot[];

/** A placement with the slots that its references favour, all equally good. */
export interface SlotExample {
  placement: Placement;
  gold: number[];
}

/** The slots that the source's word order suggests. */
interface SlotAnchors {
  /** The slot after the translation of the nearest linked word before the span, or the first slot. */
  left: number;
  /** The slot before the translation of the nearest linked word after the span, or the last slot. */
  right: number;
}

export function anchorsOf({ target, targetOf, span }: Placement): SlotAnchors {
  let before = span.from - 1;
  while (before >= 0 && targetOf[before] < 0) before--;
  let after = span.to;
  while (after < targetOf.length && targetOf[after] < 0) after++;
  return {
    left: before < 0 ? 0 : targetOf[before] + 1,
    right: after < targetOf.length ? targetOf[after] : target.tokens.length,
  };
}

/** No method looks further than this from a neighbour's translation. */
export const MAX_DISTORTION = 10;

/**
 * The slots within a distortion limit of a neighbour's translation or the partial one, in order.
 * As in Mundt et al. (2012), a limit of 1 allows only the slots that touch those words.
 */
export function slotsWithin(placement: Placement, limit: number): number[] {
  const { left, right } = anchorsOf(placement);
  const centres = placement.partial < 0 ? [left - 1, right] : [left - 1, right, placement.partial];
  const slots = new Set<number>();
  for (const token of centres) {
    const last = Math.min(placement.target.tokens.length, token + limit);
    for (let slot = Math.max(0, token + 1 - limit); slot <= last; slot++) slots.add(slot);
  }
  return [...slots].sort((a, b) => a - b);
}
