import type { Splice } from '../../base/text/spans.js';
import {
  changeNotes,
  dealOut,
  type Format,
  type FormatOptions,
  mayChange,
  type Revision,
  type UnitContent,
} from '../document.js';
import { textFormat } from '../text-format.js';
import type { Element } from './element.js';
import { streamXml, XML_DECLARATION, type XmlBlock, type XmlRules } from './reader.js';
import { escapeXml } from './text.js';

export interface XmlContext extends XmlBlock {
  options: FormatOptions;
  /** The file's encoding holds only some characters, so new text is written in ASCII. */
  ascii: boolean;
}

/** The units in one element, and what to change for their revisions. */
export interface XmlUnits {
  units: UnitContent[];
  write(revisions: readonly Revision[]): Splice[];
}

/** A reader for one block. `finish` gives the changes that its units share. */
export interface XmlDialect {
  read(element: Element): XmlUnits;
  finish?(): Splice[];
}

export const xmlFormat = (rules: XmlRules, dialectOf: (context: XmlContext) => XmlDialect): Format =>
  textFormat(
    async function* ({ name, chunks, encoding }, options) {
      for await (const block of streamXml(chunks, name, rules)) {
        const { read, finish } = dialectOf({ ...block, options, ascii: !encoding.startsWith('utf-') });
        const groups = block.elements.map((element) => read(element));
        const found = groups.map(({ units }) => units);
        yield {
          units: found.flat(),
          write(revisions) {
            const splices = dealOut(revisions, found).flatMap((own, at) =>
              own.some(mayChange) ? groups[at].write(own.map((revision) => revision ?? { edits: [] })) : [],
            );
            return block.xml.spliced([...splices, ...(finish?.() ?? [])]);
          },
        };
      }
    },
    { declaration: XML_DECLARATION, escapes: true },
  );

/** The notes to add, escaped, and those of the `held` elements to remove. */
export function changeXmlNotes(
  { xml, ascii }: XmlContext,
  revisions: readonly Revision[],
  held: readonly Element[],
): { added: string[]; removed: Element[] } {
  const { added, removed } = changeNotes(revisions, held, (element) => xml.textOf(element));
  return { added: added.map((note) => escapeXml(note, ascii)), removed };
}
