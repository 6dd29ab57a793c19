import { anchorsOf, type Inserter, type Placement } from './place.js';

/** A content word follows the function words that it leaves behind ("of the"), and precedes a noun that it modifies. */
function besidePartial({ target, partial, tag }: Placement): number {
  const { content, tag: partialTag } = target.tokens[partial];
  const precedes = content ? tag === 'ADJ' || tag === 'ADV' : partialTag === 'PUNCT';
  return precedes ? partial : partial + 1;
}

function ruleSlot(placement: Placement): number | undefined {
  if (placement.partial >= 0) return besidePartial(placement);
  const { left, right } = anchorsOf(placement);
  if (left === right) return left;
  // The neighbours' translations are adjacent, but have changed places.
  return left === right + 2 ? right + 1 : undefined;
}

/** Parton et al. (2012): beside a partial translation, else between adjacent neighbours, else discard. */
export const ruleInserter: Inserter = (placement) => {
  const slot = ruleSlot(placement);
  return slot === undefined ? [] : [{ slot, probability: 1 }];
};
