import { decodeHTML } from 'entities';
import { type DefaultTreeAdapterMap, defaultTreeAdapter, parse } from 'parse5';
import type { Span } from '../../base/contract.js';
import { append, decoded, literal } from '../paired/mapping.js';
import type { TextFile } from '../paired/text-file.js';
import { escapeXml } from '../xml/text.js';
import { documentFormat } from './align.js';
import { BlockBuilder, type DocumentBlock, rowOf, verbatimBlock, withContent } from './blocks.js';
import { labelBlock } from './labels.js';

type Node = DefaultTreeAdapterMap['node'];
type Element = DefaultTreeAdapterMap['element'];

import { placeInHtml } from './places.js';

const names = (list: string): Set<string> => new Set(list.split(' '));

/** The HTML standard's phrasing elements that hold text. Any other element starts a block. */
const INLINE = names(
  'a abbr acronym b bdi bdo big cite data del dfn em font i img ins label mark q rb ruby s small span strike strong sub sup time u wbr',
);
export const CODE = names('code kbd samp tt var');
const UNSHOWN = names('script style template svg math iframe object textarea noscript rt rp');
const KINDS: Record<string, string> = { li: 'item', dt: 'item', dd: 'item', title: 'metadata title' };

export const ENTITY = /&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[A-Za-z][A-Za-z\d]{1,31});/g;

const attributeOf = ({ attrs }: Element, name: string): string | undefined =>
  attrs.find((attribute) => attribute.name === name)?.value;
const isKept = (element: Element): boolean =>
  attributeOf(element, 'translate') === 'no' || /\bnotranslate\b/.test(attributeOf(element, 'class') ?? '');
const textOf = (node: Node): string =>
  'value' in node ? node.value : 'childNodes' in node ? node.childNodes.map(textOf).join('') : '';

/** The parser slows with depth, so the limit is checked as elements open. */
function treeOf(file: TextFile, { start, end }: Span): Node {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush: (element: Element) => file.checkDepth(++depth, start + (element.sourceCodeLocation?.startOffset ?? 0)),
    onItemPop: () => void depth--,
  };
  // XHTML's <a id="x"/> would stay open in HTML, and wrap all that follows. An empty element of the same length takes its place.
  const text = file.text
    .slice(start, end)
    .replace(/<(?:a|span|script|title|iframe|textarea)\s[^<>]*\/>/g, (tag) => `${'<wbr'.padEnd(tag.length - 1)}>`);
  return parse(text, { sourceCodeLocationInfo: true, treeAdapter });
}

/** The blocks of a page, or of a span of a file that holds HTML. */
export function htmlBlocks(file: TextFile, span: Span = { start: 0, end: file.text.length }): DocumentBlock[] {
  const ascii = !file.encoding.startsWith('utf-');
  const spanOf = (place?: { startOffset: number; endOffset: number } | null): Span => ({
    start: span.start + (place?.startOffset ?? 0),
    end: span.start + (place?.endOffset ?? 0),
  });

  function blocksIn(parent: Node, kind: string): DocumentBlock[] {
    const blocks: DocumentBlock[] = [];
    let builder = new BlockBuilder();
    function flush(): void {
      const { text, links } = builder;
      const start =
        text.pieces.find((piece) => text.text.slice(piece.start, piece.end).trim())?.from ?? links[0]?.start;
      const end = text.pieces.at(-1)?.to ?? links.at(-1)?.end ?? 0;
      if (start !== undefined)
        blocks.push(...withContent(builder.finish(kind, { start, end }, (added) => escapeXml(added, ascii))));
      builder = new BlockBuilder();
    }
    function inline(element: Element, place: Span): void {
      const address = attributeOf(element, element.tagName === 'img' ? 'src' : 'href');
      const { startTag, endTag, attrs } = element.sourceCodeLocation ?? {};
      const labels = (['alt', 'title'] as const).flatMap((name) =>
        labelBlock(file.text, spanOf(attrs?.[name]), name, attributeOf(element, name)),
      );
      if (address) builder.links.push({ ...place, address, labels });
      if (startTag && endTag) builder.wrap(place, { start: spanOf(startTag).end, end: spanOf(endTag).start });
      element.childNodes.forEach(visit);
    }
    function visit(node: Node): void {
      const place = spanOf(node.sourceCodeLocation);
      if ('value' in node) {
        // Text round a stray end tag is one node.
        const raw = decoded(literal(file.text, place.start, place.end), /<\/?[A-Za-z][^<>]*>/g, () => '');
        append(
          builder.text,
          decoded(raw, ENTITY, ([entity]) => decodeHTML(entity)),
        );
      }
      if (!('tagName' in node) || UNSHOWN.has(node.tagName)) return;
      const { tagName } = node;
      if (tagName === 'br') builder.text.add('escape', '\n', place.start, place.end);
      else if (CODE.has(tagName) || (INLINE.has(tagName) && isKept(node))) builder.code(textOf(node), place);
      else if (INLINE.has(tagName)) inline(node, place);
      else {
        flush();
        for (const block of blocksOf(node, place, kind)) blocks.push(block);
      }
    }
    if ('childNodes' in parent) parent.childNodes.forEach(visit);
    flush();
    return blocks;
  }

  function blocksOf(element: Element, place: Span, within: string): DocumentBlock[] {
    const { tagName } = element;
    // On the whole page, translate="no" only turns away a browser's offer to translate.
    if (tagName === 'pre' || (isKept(element) && tagName !== 'html' && tagName !== 'body')) {
      const text = textOf(element).trim();
      return text ? [verbatimBlock('code', text, place)] : [];
    }
    const blocks = blocksIn(element, /^h[1-6]$/.test(tagName) ? `heading ${tagName[1]}` : (KINDS[tagName] ?? within));
    // A table that lays out a page holds paragraphs, which are aligned on their own.
    const isRow = tagName === 'tr' && blocks.length <= element.childNodes.filter((child) => 'tagName' in child).length;
    return isRow && blocks.some(({ verbatim }) => !verbatim)
      ? rowOf(blocks.filter(({ verbatim }) => !verbatim))
      : blocks;
  }

  return blocksIn(treeOf(file, span), 'paragraph');
}

const DECLARATION = /(?:^<\?xml[^>]*\sencoding|<meta[^>]+charset)\s*=\s*["']?(?!utf-?16)(\w[\w.:-]*)/i;

export const html = documentFormat((file) => htmlBlocks(file), placeInHtml, {
  declaration: DECLARATION,
  escapes: true,
});
