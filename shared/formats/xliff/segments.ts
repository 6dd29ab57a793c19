import type { Segment } from '../../base/contract.js';
import { applyEdits } from '../../base/text/spans.js';
import type { UnitContent } from '../document.js';
import { lengthLimit, type Measure } from '../length-limit.js';
import type { InlineTarget } from '../xml/inline.js';

export type Standing = Pick<UnitContent, 'skip' | 'origin' | 'countImplied'> & {
  /** Its state says that it awaits translation, so a copy of the source is no translation. */
  fresh?: boolean;
};

export type LengthLimit = [limit: string | undefined, measure: Measure];

/** Checks a segment against its unit's limits. Segments share the spare room, as each is edited on its own. */
export function withinLimits(
  text: InlineTarget,
  all: readonly InlineTarget[],
  limits: readonly LengthLimit[],
): UnitContent['refuse'] {
  return (edits) =>
    limits
      .map(([limit, measure]) => {
        const held = all.reduce((sum, one) => sum + measure(one.plain(one.mt)), 0);
        const size: Measure = (output) => held + (measure(output) - measure(text.plain(text.mt))) * all.length;
        return lengthLimit(limit, size)(text.plain(applyEdits(text.mt, edits)));
      })
      .find(Boolean);
}

export function unitOfSegment(
  text: InlineTarget,
  line: number,
  fields: Partial<Segment>,
  { fresh, ...standing }: Standing,
  tooLong?: UnitContent['refuse'],
): UnitContent {
  const { source, mt, tags } = text;
  const untranslated = !text.plain(mt).trim() || (fresh && text.plain(mt).trim() === text.plain(source).trim());
  return {
    line,
    segment: { id: fields.id, source, mt, ...fields },
    ...standing,
    skip: standing.skip === 'locked' ? 'locked' : untranslated ? 'untranslated' : standing.skip,
    tags,
    refuse: (edits) => text.refuse(edits) ?? tooLong?.(edits),
  };
}
