import { TextDecoder } from '@exodus/bytes/encoding.js';
import { Readability } from '@mozilla/readability';
import sniffEncoding from 'html-encoding-sniffer';
import { parseHTML } from 'linkedom';
import { LimitError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { collapseSpace } from './entries.js';

/** The little of the DOM that is read here. */
interface PageNode {
  nodeType: number;
  nodeName: string;
  textContent: string | null;
  childNodes: Iterable<PageNode>;
}

const TEXT_NODE = 3;
/** HTML's phrasing elements that hold running text. Any other element ends a paragraph. */
const INLINE = new Set(
  'A ABBR B BDI BDO CITE CODE DATA DEL DFN EM FONT I INS KBD MARK Q RUBY S SAMP SMALL SPAN STRONG SUB SUP TIME U VAR WBR'.split(
    ' ',
  ),
);
const NOT_PROSE = new Set(['PRE', 'SCRIPT', 'STYLE', 'RT', 'RP']);
const PARAGRAPH_END = '\u2029';

function textOf(node: PageNode): string {
  if (node.nodeType === TEXT_NODE) return node.textContent ?? '';
  if (NOT_PROSE.has(node.nodeName)) return '';
  const inner = [...node.childNodes].map(textOf).join('');
  return INLINE.has(node.nodeName) || node.nodeName === '#comment' ? inner : PARAGRAPH_END + inner + PARAGRAPH_END;
}

/** Readability takes time that grows steeply with nesting. */
function checkDepth(root: PageNode, name: string): void {
  let level = [root];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > LIMITS.pageDepth) throw new LimitError(`${name} nests deeper than the limit of ${LIMITS.pageDepth}.`);
    level = level.flatMap((node) => [...node.childNodes]);
  }
}

/** The paragraphs of a page's main text, without its menus and footers. `charset` is what the server declared. */
export function paragraphsOf(page: Uint8Array, name: string, charset?: string): string[] {
  const encoding = sniffEncoding(page, { transportLayerEncodingLabel: charset, defaultEncoding: 'UTF-8' });
  const html = new TextDecoder(encoding).decode(page);
  // linkedom adds no <html> or <body> of its own, though a page may leave them out.
  const { document } = parseHTML(/<body[\s>]/i.test(html) ? html : `<html><body>${html}</body></html>`);
  checkDepth(document, name);
  const article = new Readability<PageNode>(document, { serializer: (node) => node }).parse();
  const paragraphs = article?.content ? textOf(article.content).split(PARAGRAPH_END) : [];
  // U+FFFD marks bytes that were not in the page's encoding, and must not reach anyone's translation.
  return paragraphs.map(collapseSpace).filter((text) => text && !text.includes('\ufffd'));
}
