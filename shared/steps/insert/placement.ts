import type { AlignedSegment } from '../../alignment/aligned-segment.js';
import { isWeaklyAligned } from '../../alignment/words/support.js';
import type { Range, Tag } from '../../language/language.js';
import type { Placement } from './place.js';

/** Asks for a place for `words`, the norms of a translation of some source tokens. */
export function placementOf(
  { source, target, links, gapTags }: AlignedSegment,
  span: Range,
  words: string[],
  tag: Tag,
): Placement {
  const targetOf = links.targetOf.map((j, i) => (isWeaklyAligned(links.sourceSupport[i]) ? j : -1));
  const partial = span.to - span.from > 2 ? -1 : (targetOf.subarray(span.from, span.to).find((j) => j >= 0) ?? -1);
  targetOf.fill(-1, span.from, span.to);
  return { source, target, targetOf, span, partial, words, tag, gapTags };
}
