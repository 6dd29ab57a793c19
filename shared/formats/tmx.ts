import { isEngine } from './author.js';
import type { UnitContent } from './document.js';
import { inLanguage } from './languages.js';
import { unitOfSegment } from './xliff/segments.js';
import { childOf, childrenOf, type Element } from './xml/element.js';
import { InlineTarget } from './xml/inline.js';
import { changeXmlNotes, type XmlContext, type XmlUnits, xmlFormat } from './xml/xml-format.js';

const STATE = 'x-lacuna-state';

const marksOf = (variant: Element): Element[] =>
  childrenOf(variant, 'prop').filter(({ attributes }) => attributes.type === STATE);

function originOf(unit: Element, variant: Element): UnitContent['origin'] {
  const author =
    variant.attributes.changeid ||
    unit.attributes.changeid ||
    variant.attributes.creationid ||
    unit.attributes.creationid;
  if (marksOf(variant).length > 0 || (author && isEngine(author))) return 'draft';
  return author ? 'person' : undefined;
}

function read(context: XmlContext, unit: Element): XmlUnits {
  const { xml, root, options, ascii } = context;
  const variants = childrenOf(unit, 'tuv').map((element) => ({
    element,
    seg: childOf(element, 'seg'),
    language: element.attributes['xml:lang'] ?? element.attributes.lang,
  }));
  const original = unit.attributes.srclang ?? childOf(root, 'header')?.attributes.srclang;
  const wanted = options.to ? inLanguage(variants, options.to) : [];
  const others = variants.filter((variant) => !wanted.includes(variant));
  const [source] = [
    ...[options.from, original].flatMap((language) => (language ? inLanguage(others, language) : [])),
    ...others,
  ];
  if (!source) return { units: [], write: () => [] };
  const targets = options.to ? wanted : variants.filter((variant) => variant !== source);
  const fields = { id: unit.attributes.tuid, sourceLang: source.language };
  const textOf = (seg?: Element): InlineTarget => new InlineTarget(xml, source.seg, seg, ascii);
  if (targets.length === 0) return { units: [unitOfSegment(textOf(), unit.line, fields, {})], write: () => [] };
  const texts = targets.map(({ seg }) => textOf(seg));
  return {
    units: targets.map(({ element, language }, at) =>
      unitOfSegment(texts[at], element.line, { ...fields, targetLang: language }, { origin: originOf(unit, element) }),
    ),
    write: (revisions) =>
      targets.flatMap(({ element, seg }, at) => {
        const { edits, review } = revisions[at];
        const { added: notes, removed } = changeXmlNotes(context, [revisions[at]], childrenOf(element, 'note'));
        const added = notes.map((note) => `<note>${note}</note>`);
        if (edits.length > 0 && review === 'settled') removed.push(...marksOf(element));
        else if (edits.length > 0 && marksOf(element).length === 0)
          added.unshift(`<prop type="${STATE}">needs-review</prop>`);
        return seg
          ? [...removed.map((note) => xml.remove(note)), xml.insertBefore(seg, added), ...texts[at].splices(edits)]
          : [];
      }),
  };
}

/** Each translation in a `<tu>` is a unit. `from` and `to` choose among its languages. */
export const tmx = xmlFormat({ what: 'TMX', roots: ['tmx'], units: ['tu'] }, (context) => ({
  read: (unit) => read(context, unit),
}));
