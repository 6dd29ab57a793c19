import type { Splice } from '../../base/text/spans.js';
import { lengthLimit } from '../length-limit.js';
import { childOf, childrenOf, type Element, inherited, prefixOf } from '../xml/element.js';
import { type InlineTarget, segmentsOf } from '../xml/inline.js';
import { changeXmlNotes, type XmlContext, type XmlDialect } from '../xml/xml-format.js';
import { type Standing, unitOfSegment, withinLimits } from './segments.js';
import { limitsOf, limitsOn } from './size-restrictions.js';

/** XLIFF 2 has no state for this: `translated` is what awaits review, and the sub-state says why. */
const NEEDS_REVIEW = 'lacuna:needs-review';

function standingOf(segment: Element): Standing {
  const { state, subState = '' } = segment.attributes;
  const locked = inherited(segment, 'translate') === 'no' || /:locked\b/.test(subState);
  return {
    fresh: (state ?? 'initial') === 'initial' || state === 'new',
    skip: locked ? 'locked' : state === 'final' || state === 'reviewed' ? 'approved' : undefined,
    origin: state === 'initial' || subState === NEEDS_REVIEW ? 'draft' : undefined,
  };
}

/** Checks the limits that inline elements set on the text inside them. */
const withinInlineLimits = (text: InlineTarget, edits: readonly Splice[]): string | undefined =>
  text.parts
    .flatMap((part) =>
      part.elements
        .flatMap(limitsOn)
        .map(([limit, measure]) => lengthLimit(limit, measure)(text.plain(text.edited(part, edits)))),
    )
    .find(Boolean);

export const version2 = (context: XmlContext): XmlDialect => ({
  read(unit) {
    const { xml, root, ascii } = context;
    const parts = unit.children.filter(({ local }) => local === 'segment' || local === 'ignorable');
    const all = segmentsOf(
      xml,
      parts.map((part) => ({ source: childOf(part, 'source'), target: childOf(part, 'target') })),
      ascii,
    );
    const read = parts
      .map((segment, at) => ({ segment, text: all[at] }))
      .filter(({ segment, text }) => segment.local === 'segment' && text.plain(text.source).trim());
    const units = read.map(({ segment, text }, at) => {
      const id = read.length > 1 ? `${unit.attributes.id}/${segment.attributes.id ?? at + 1}` : unit.attributes.id;
      const fields = { id, sourceLang: root.attributes.srcLang, targetLang: root.attributes.trgLang };
      return unitOfSegment(
        text,
        (childOf(segment, 'target') ?? segment).line,
        fields,
        standingOf(segment),
        (edits) => withinLimits(text, all, limitsOf(unit))?.(edits) ?? withinInlineLimits(text, edits),
      );
    });
    return {
      units,
      write(revisions) {
        const splices = read.flatMap(({ segment, text }, at) => {
          const { edits, review } = revisions[at];
          if (edits.length === 0) return [];
          return [
            xml.setAttribute(segment, 'state', 'translated'),
            xml.setAttribute(segment, 'subState', review === 'settled' ? 'lacuna:corrected' : NEEDS_REVIEW),
            ...text.splices(edits),
          ];
        });
        const [list, prefix] = [childOf(unit, 'notes'), prefixOf(unit)];
        const { added, removed } = changeXmlNotes(context, revisions, childrenOf(list, 'note'));
        const notes = added.map((note) => `<${prefix}note category="lacuna">${note}</${prefix}note>`);
        if (list) return [...splices, ...xml.changeList(list, notes, removed)];
        if (notes.length === 0) return splices;
        const next = childOf(unit, 'originalData') ?? parts[0];
        return [...splices, xml.insertBefore(next, [`<${prefix}notes>${notes.join('')}</${prefix}notes>`])];
      },
    };
  },
});
