// TBX 2 (<martif>) and TBX 3 (<tbx>), with data categories as attributes or as elements.
import { languageIn } from '../languages.js';
import { descendantsOf, type Element, inherited } from '../xml/element.js';
import { streamXml } from '../xml/reader.js';
import type { XmlText } from '../xml/text.js';
import { type Concept, tidy } from './concepts.js';

const RULES = { what: 'TBX', roots: ['martif', 'tbx'], units: ['termEntry', 'conceptEntry'] };
const STATUS = /^(?:administrativeStatus|normativeAuthorization|usageStatus|status)$/i;

export const isForbidden = (status: string): boolean =>
  /deprecated|superseded|not.?recommended|obsolete|forbidden|rejected/i.test(status);

function conceptOf(xml: XmlText, entry: Element): Concept {
  const terms = descendantsOf(entry)
    .filter(({ local }) => local === 'term')
    .map((term) => {
      const notes = descendantsOf(term.parent).filter(({ local, attributes }) => STATUS.test(attributes.type ?? local));
      const status = notes.map((note) => xml.textOf(note)).join(' ');
      return { text: tidy(xml.textOf(term)), language: inherited(term, 'xml:lang'), status };
    })
    .filter(({ text, language }) => text && languageIn(language));
  const rank = ({ status }: { status: string }): number => (/preferred/i.test(status) ? 0 : 1);
  return terms
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ text, language, status }) => ({ text, language, side: isForbidden(status) ? 'source' : undefined }));
}

export async function readTbx(text: string, name: string): Promise<Concept[]> {
  const concepts: Concept[] = [];
  for await (const { xml, elements } of streamXml(text.match(/.{1,65536}/gs) ?? [], name, RULES)) {
    for (const entry of elements) concepts.push(conceptOf(xml, entry));
  }
  return concepts;
}
