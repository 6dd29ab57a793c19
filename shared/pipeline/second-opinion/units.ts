// The stretches of a segment that can be swapped on their own: whole sentences on both sides.

import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import type { Range } from '../../language/language.js';

/** Maps each source token at which a translation can be cut to the target token at which it is cut. In order. */
export type Cuts = ReadonlyMap<number, number>;

const isEmpty = ({ from, to }: Range): boolean => from === to;

/** An added sentence goes with the one before it, unless it stands where a missing one should. */
export function cutsOf({ source, target, links }: AlignedSegment): Cuts {
  const cuts = new Map([[0, 0]]);
  links.sentences.beads.forEach((bead, at, beads) => {
    if (isEmpty(bead.source) || bead.source.from === 0) return;
    const before = beads[at - 1];
    const first = isEmpty(bead.target) && isEmpty(before.source) ? before : bead;
    cuts.set(bead.source.from, first.target.from);
  });
  return cuts.set(source.tokens.length, target.tokens.length);
}

/** The shortest runs of source sentences that every one of the translations can be cut at. */
export function unitsOf(first: Cuts, ...others: Cuts[]): Range[] {
  const shared = [...first.keys()].filter((cut) => others.every((cuts) => cuts.has(cut)));
  return shared.slice(1).map((to, at) => ({ from: shared[at], to }));
}

/** The target tokens of a unit. There are none if it was dropped. */
export const counterpart = (cuts: Cuts, { from, to }: Range): Range => ({
  from: cuts.get(from) as number,
  to: cuts.get(to) as number,
});
