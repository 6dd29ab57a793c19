// The proof for a dropped number, weekday or month: nothing in the translation could stand for it, and its place is certain.
import { type AlignedSegment, literal } from '../../alignment/aligned-segment.js';
import type { Range } from '../../language/language.js';
import { hintsFor } from '../propose/hints.js';

/** Less weight than any one content word has. */
const NOTHING = 0.3;

/** The weight that alignment leaves uncovered on both sides of a range's sentence, besides the range's own. */
export function lossBeside({ links, coverage }: AlignedSegment, range: Range): number {
  const { source, target } = links.sentences.beads[links.sentences.ofSource[range.from]];
  return (
    coverage.target.uncovered.in(target) + coverage.source.uncovered.in(source) - coverage.source.uncovered.in(range)
  );
}

/** A count goes before what it counts, and before that noun's adjectives, unless another word has taken that place. */
function countSlot({ source, target, links, coverage }: AlignedSegment, range: Range): number | undefined {
  const counted = source.tokens[range.to];
  if (source.tokens[range.to - 1].kind !== 'number' || counted?.tag !== 'NOUN' || !coverage.source.anchored[range.to])
    return undefined;
  let slot = links.targetOf[range.to];
  if (!target.language.spaced || target.tokens[slot].tag !== 'NOUN') return undefined;
  while (target.tokens[slot - 1]?.tag === 'ADJ') slot--;
  const before = target.tokens[slot - 1];
  return before && ['DET', 'NUM', 'NOUN', 'PROPN', 'PRON', 'ADV'].includes(before.tag) ? undefined : slot;
}

/** Whether the translation is word for word but for this range, of which it has no trace. */
export function isOnlyLoss(aligned: AlignedSegment, range: Range): boolean {
  const lexical = literal(aligned);
  return (
    aligned.pair.lexicon !== undefined &&
    lossBeside(lexical, range) < NOTHING &&
    lexical.links.sourceBest.subarray(range.from, range.to).every((best) => best < NOTHING)
  );
}

/** Undefined unless the range is the only loss, and a list or a noun gives it its place. */
export function certainSlot(aligned: AlignedSegment, range: Range): number | undefined {
  if (!isOnlyLoss(aligned, range)) return undefined;
  return hintsFor(aligned, range).list?.slot ?? countSlot(aligned, range);
}
