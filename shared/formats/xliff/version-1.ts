import { LIMITS } from '../../base/limits.js';
import type { Splice } from '../../base/text/spans.js';
import type { Revision } from '../document.js';
import { codePoints, utf8Bytes } from '../length-limit.js';
import { childOf, childrenOf, descendantsOf, type Element, inherited } from '../xml/element.js';
import { type InlineTarget, segmentsOf } from '../xml/inline.js';
import { readInline } from '../xml/inline-codes.js';
import type { XmlContext, XmlDialect } from '../xml/xml-format.js';
import { type LengthLimit, type Standing, unitOfSegment, withinLimits } from './segments.js';

/** A segment of a `<trans-unit>`, or all of one that is not segmented. */
export interface Part {
  mid?: string;
  source?: Element;
  target?: Element;
}

/** How a tool records states and notes. */
export interface Tool {
  standing(unit: Element, part: Part): Standing;
  /** Marks edited parts as needing review, and writes the notes. `edits` are the splices of each part's text. */
  mark(unit: Element, parts: readonly Part[], revisions: readonly Revision[], edits: Splice[]): Splice[];
  finish?(): Splice[];
}

// Xcode's keys for the plural forms that stand for one number.
const ONE_NUMBER = /\/(?:zero|one|two):dict|\|plural\.(?:zero|one|two)$/;

const marksOf = (element: Element | undefined): Element[] =>
  descendantsOf(element).filter(({ attributes }) => attributes.mtype === 'seg');

function partsOf(unit: Element): Part[] {
  const target = childOf(unit, 'target');
  const [sources, targets] = [marksOf(childOf(unit, 'seg-source')), marksOf(target)];
  const byMid = new Map(targets.map((mark) => [mark.attributes.mid, mark]));
  if (sources.length === 0 || (target && targets.length === 0) || byMid.size < targets.length)
    return [{ source: childOf(unit, 'source'), target }];
  return sources.map((source) => ({ mid: source.attributes.mid, source, target: byMid.get(source.attributes.mid) }));
}

/** Whether the file says that the target is not meant as a translation of this source alone. */
const isAdapted = (unit: Element): boolean =>
  childOf(unit, 'target')?.attributes['equiv-trans'] === 'no' || inherited(unit, 'merged-trans') === 'yes';

function limitsOf(unit: Element): LengthLimit[] {
  const width = inherited(unit, 'maxwidth');
  const sizeUnit = inherited(unit, 'size-unit') ?? 'pixel';
  // A width in pixels, which is the schema's default, cannot be measured here, so no edit is known to fit.
  const measure =
    sizeUnit === 'char'
      ? codePoints
      : sizeUnit === 'byte'
        ? utf8Bytes
        : (text: string) => text.length * (Number(width) + 1);
  return [
    [width, measure],
    [inherited(unit, 'maxbytes'), utf8Bytes],
    [unit.attributes['mq:maxlengthchars'], codePoints],
  ];
}

/** Other translations of the very same source, in the same language. */
function alternativesOf(
  { xml }: XmlContext,
  unit: Element,
  { mid }: Part,
  { source, mt }: InlineTarget,
  language?: string,
): string[] {
  const textOf = (element?: Element): string => readInline(xml, element).mapped.text;
  return childrenOf(unit, 'alt-trans')
    .filter(({ attributes }) => attributes.mid === mid && (attributes.alttranstype ?? 'proposal') === 'proposal')
    .filter((other) =>
      childOf(other, 'source')
        ? textOf(childOf(other, 'source')) === source
        : !(Number.parseFloat(other.attributes['match-quality'] ?? '') < 100),
    )
    .flatMap((other) => childrenOf(other, 'target'))
    .filter(({ attributes }) => (attributes['xml:lang'] ?? language)?.toLowerCase() === language?.toLowerCase())
    .map(textOf)
    .filter((text) => text.trim() && text !== mt && text.length <= LIMITS.segmentCharacters)
    .slice(0, LIMITS.alternatives);
}

export const version1 = (context: XmlContext, tool: Tool): XmlDialect => ({
  finish: tool.finish,
  read(unit) {
    const languageOf = (side: string): string | undefined =>
      inherited(unit, `${side}-language`) || childOf(unit, side)?.attributes['xml:lang'];
    const [sourceLang, targetLang] = [languageOf('source'), languageOf('target')];
    const parts = partsOf(unit);
    const read = segmentsOf(context.xml, parts, context.ascii)
      .map((text, at) => ({ ...parts[at], text }))
      .filter(({ text }) => text.plain(text.source).trim());
    const texts = read.map(({ text }) => text);
    const units = read.map((part) => {
      const name = unit.attributes.id ?? '';
      const standing = tool.standing(unit, part);
      if (inherited(unit, 'translate') === 'no') standing.skip = 'locked';
      else if (unit.attributes.approved === 'yes') standing.skip ??= 'approved';
      else if (isAdapted(unit)) standing.skip ??= 'adapted';
      if (ONE_NUMBER.test(name) || unit.parent?.attributes.restype === 'x-gettext-plurals')
        standing.countImplied = true;
      const alternatives = alternativesOf(context, unit, part, part.text, targetLang);
      const fields = {
        id: read.length > 1 ? `${name}/${part.mid}` : name,
        sourceLang,
        targetLang,
        ...(alternatives.length > 0 && { alternatives }),
      };
      return unitOfSegment(
        part.text,
        (part.target ?? unit).line,
        fields,
        standing,
        withinLimits(part.text, texts, limitsOf(unit)),
      );
    });
    return {
      units,
      write: (revisions) =>
        tool.mark(
          unit,
          read,
          revisions,
          texts.flatMap((text, at) => text.splices(revisions[at].edits)),
        ),
    };
  },
});
