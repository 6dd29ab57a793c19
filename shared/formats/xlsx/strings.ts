import type { Splice } from '../../base/text/spans.js';
import { MappedText } from '../mapped-text.js';
import { childrenOf, type Element } from '../xml/element.js';
import { parseXml } from '../xml/reader.js';
import { escapeXml, type XmlText } from '../xml/text.js';

/** A cell's text, and its markup if it has more than that, such as runs of formatting. */
export interface RichText {
  text: string;
  markup?: string;
}

// SpreadsheetML writes characters that XML cannot hold as _x000D_.
const ESCAPE = /(_x[\dA-Fa-f]{4}_)/;

const PLAIN = /^<t(?: xml:space="preserve")?>(?![^<]*(?:_x|&#))[^<]*<\/t>$/;

const escapeText = (text: string): string => escapeXml(text.replace(/_(?=x[\dA-Fa-f]{4}_)/g, '_x005F_'));

/** Leaves out phonetic guides, which are `<t>` too. */
const textElements = (item: Element): Element[] =>
  [item, ...childrenOf(item, 'r')].flatMap((run) => childrenOf(run, 't'));

function mappedText(xml: XmlText, item: Element): MappedText {
  const [raw, mapped] = [new MappedText(), new MappedText()];
  for (const element of textElements(item)) xml.readContent(element, raw);
  if (!raw.text.includes('_x')) return raw;
  for (const { kind, start, end, from, to } of raw.pieces) {
    const text = raw.text.slice(start, end);
    let at = from;
    if (kind === 'escape') mapped.add(kind, text, from, to);
    else {
      for (const [index, part] of text.split(ESCAPE).entries()) {
        if (index % 2 === 0) mapped.add(kind, part, at);
        else mapped.add('escape', String.fromCharCode(Number(`0${part.slice(1, -1)}`)), at, at + part.length);
        at += part.length;
      }
    }
  }
  return mapped;
}

/** Reads a shared string `<si>` or an inline one `<is>`. */
export function richTextOf(xml: XmlText, item: Element): RichText {
  const [{ text }, markup] = [mappedText(xml, item), xml.slice(item.content)];
  return !markup || PLAIN.test(markup) ? { text } : { text, markup };
}

/** An inline string with edits, in which each run keeps its formatting. Such a string is never a formula. */
export function inlineString({ text: plain, markup }: RichText, edits: readonly Splice[], prefix: string): string {
  const { xml, root } = parseXml(
    `<is>${markup ?? `<t>${escapeText(plain)}</t>`}</is>`.replace(/<(\/?)(?:[\w.-]+:)?(?=\w)/g, `<$1${prefix}`),
    'The cell',
    'is',
  );
  const spaces = textElements(root).map((element) => xml.setAttribute(element, 'xml:space', 'preserve'));
  return xml.spliced([
    ...spaces,
    ...mappedText(xml, root).splices(edits, (text, { kind }) =>
      kind === 'cdata' ? `]]>${escapeText(text)}<![CDATA[` : escapeText(text),
    ),
  ]);
}
