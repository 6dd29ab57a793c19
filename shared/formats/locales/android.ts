// Android reads a string twice: as XML, and then for its own backslashes, quotes and runs of spaces.
import { InputError } from '../../base/errors.js';
import type { Splice } from '../../base/text/spans.js';
import { type MappedPiece, MappedText } from '../mapped-text.js';
import { backslashed, decoded, readBackslash, unicodeEscaped } from '../paired/mapping.js';
import type { TextFile } from '../paired/text-file.js';
import { childrenOf, type Element } from '../xml/element.js';
import { parseXml, XML_DECLARATION } from '../xml/reader.js';
import type { XmlText } from '../xml/text.js';
import { type Catalog, localeFormat, type Message } from './catalog.js';
import { spellXml } from './xml-messages.js';

const SPECIAL = /\\(?:u([\da-fA-F]{4})|([\s\S]))|"|[ \t\r\n]+/g;
/** Such as `@string/name`, or a theme's `?attr/name`. */
const REFERENCE = /^\s*[@?][\w*+:]*\/?[\w.]+\s*$/;

function readString(xml: XmlText, element: Element): { value: MappedText; tags: string[] } {
  const [raw, tags] = [new MappedText(), [] as string[]];
  function tag(start: number, end: number): void {
    tags.push(xml.slice({ start, end }));
    raw.add('tag', xml.slice({ start, end }), start, end);
  }
  function visit(child: Element): void {
    const { local, start, end, content } = child;
    // <xliff:g> marks what must not be translated, and is itself no part of the string.
    if (local === 'g') {
      raw.add('tag', xml.textOf(child).replace(/\s+/g, ' '), start, end);
      return;
    }
    tag(start, content.start);
    if (content.end === end) return;
    xml.readContent(child, raw, visit);
    tag(content.end, end);
  }
  xml.readContent(element, raw, visit);
  let quoted = false;
  const value = decoded(raw, SPECIAL, (match) => {
    const { 0: text, index } = match;
    if (text[0] === '\\') return readBackslash(match);
    if (text !== '"') return quoted ? text : index === 0 || index + text.length === raw.text.length ? '' : ' ';
    quoted = !quoted;
    return '';
  });
  return { value, tags };
}

function isWellFormed(text: string, root: string): boolean {
  try {
    return Boolean(parseXml(text, 'The edit', root));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function messageOf(file: TextFile, xml: XmlText, key: string, element: Element): Message {
  const { value, tags } = readString(xml, element);
  function spell(text: string, piece: MappedPiece, known: readonly string[]): string {
    const spellText = (part: string): string =>
      spellXml(file, unicodeEscaped(backslashed(part, `'"`), /(?<= ) /g).replace(/^[@?]/, '\\$&'), piece);
    return text
      .split(/(<[^<>]+>)/)
      .map((part) => (known.includes(part) && piece.kind !== 'cdata' ? part : spellText(part)))
      .join('');
  }
  const splices = (edits: readonly Splice[], source: Message): Splice[] =>
    value.splices(edits, (text, piece) => spell(text, piece, source.tags ?? []));
  const isKept = ({ attributes }: Element): boolean => attributes.translatable === 'false';
  return {
    key,
    value,
    tags,
    at: element.start,
    locked: isKept(element) || isKept(element.parent as Element) || REFERENCE.test(xml.textOf(element)),
    splices,
    refuse: (edits, source) =>
      isWellFormed(xml.spliced(splices(edits, source), element), element.local) ? undefined : 'it would misplace a tag',
  };
}

function readAndroid(file: TextFile): Catalog {
  const { xml, root } = parseXml(file.text, file.name, 'resources');
  const messages = root.children.flatMap((element): Message[] => {
    const { name = '', product = 'default' } = element.attributes;
    const key = product === 'default' ? name : `${name} (${product})`;
    const items = childrenOf(element, 'item');
    if (element.local === 'string') return [messageOf(file, xml, key, element)];
    if (element.local === 'string-array') return items.map((item, at) => messageOf(file, xml, `${key}[${at}]`, item));
    if (element.local !== 'plurals') return [];
    return items.map((item) => {
      const { quantity: category = '' } = item.attributes;
      // A plural may have the name of a string.
      const form = { key: `plurals/${key}`, category, declared: true };
      return { ...messageOf(file, xml, `${key} (${category})`, item), form };
    });
  });
  return { messages };
}

export const android = localeFormat(readAndroid, { declaration: XML_DECLARATION });
