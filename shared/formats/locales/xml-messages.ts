import { type MappedPiece, MappedText } from '../mapped-text.js';
import type { TextFile } from '../paired/text-file.js';
import type { Element } from '../xml/element.js';
import { escapeXml, type XmlText } from '../xml/text.js';
import type { Message } from './catalog.js';

/** New text as it must stand in the piece that it goes into. */
export function spellXml({ encoding }: TextFile, text: string, { kind }: MappedPiece): string {
  const escaped = escapeXml(text, !encoding.startsWith('utf-'));
  return kind === 'cdata' && (escaped !== text || text.includes(']')) ? `]]>${escaped}<![CDATA[` : escaped;
}

/** An element that holds text alone. */
export function xmlMessage(file: TextFile, xml: XmlText, key: string, element: Element): Message {
  const value = new MappedText();
  xml.readContent(element, value);
  return {
    key,
    value,
    at: element.start,
    splices: (edits) => value.splices(edits, (text, piece) => spellXml(file, text, piece)),
  };
}
