import { decodeHTML } from 'entities';
import type { Nodes, Parents } from 'mdast';
import { fromMarkdown, type Options } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import type { Span } from '../../base/contract.js';
import { LimitError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { applyEdits, contains } from '../../base/text/spans.js';
import type { Format } from '../document.js';
import { yamlLeaves } from '../locales/yaml.js';
import { inOrder } from '../mapped-text.js';
import { append, decoded, literal } from '../paired/mapping.js';
import type { TextFile } from '../paired/text-file.js';
import { documentFormat } from './align.js';
import { BlockBuilder, BOX_TITLE, type DocumentBlock, flowed, rowOf, verbatimBlock, withContent } from './blocks.js';
import { CODE, ENTITY, htmlBlocks } from './html.js';
import { labelBlock } from './labels.js';
import { withoutExtensions } from './markdown-extensions.js';
import { placeInMarkdown } from './places.js';

/** The fields of front matter that hold prose. */
const PROSE_FIELD = /^(?:title|subtitle|description|summary|excerpt|tagline|linkTitle|sidebar_label|label)$/;

const SPECIAL = new RegExp(String.raw`\\([!-/:-@[-\x60{-~])|(${ENTITY.source})|(?:\r\n?|\n)[ \t>]*`, 'g');
const TEMPLATE = /\{\{[^{}]*\}\}|\{%[^{}]*%\}/g;

/** Without the search for bare addresses, whose nodes would have no position. */
const GFM: Options = {
  extensions: [gfm()],
  mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
};

const spanOf = ({ position }: Nodes): Span => ({ start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 });
const childrenOf = (node: Nodes): Nodes[] => ('children' in node ? node.children : []);

/** Whole code spans pass, as an edit may bring one back. */
const spell = (text: string): string =>
  text.replace(/`[^`|]+`|[\\`*[\]<>{}|~]|\b_|_\b|&(?=#?\w+;)/g, (found) => (found.length > 1 ? found : `\\${found}`));

class MarkdownReader {
  constructor(
    private readonly file: TextFile,
    private readonly text: string,
    private readonly options: Options,
  ) {}

  private readInline(parent: Parents, into: BlockBuilder): void {
    const { children } = parent;
    for (let at = 0; at < children.length; at++) {
      const [node, span] = [children[at], spanOf(children[at])];
      const raw = this.text.slice(span.start, span.end);
      if (node.type === 'text') {
        const read = decoded(literal(this.text, span.start, span.end), SPECIAL, ([, mark, entity]) =>
          entity ? decodeHTML(entity) : (mark ?? '\n'),
        );
        append(
          into.text,
          decoded(read, TEMPLATE, ([template]) => template, 'fixed'),
        );
      } else if (node.type === 'inlineCode') into.code(node.value, span);
      else if (node.type === 'break' || /^<br\b/i.test(raw)) into.text.add('fixed', ' ', span.start, span.end);
      else if (node.type === 'mdxTextExpression' && !raw.startsWith('{/*'))
        into.text.add('fixed', raw, span.start, span.end);
      else if (node.type === 'mdxJsxTextElement' && CODE.has(node.name ?? ''))
        into.code(raw.replace(/<[^<>]*>/g, ''), span);
      else if (node.type === 'html') at = this.readTag(children, at, into);
      else this.readWrapper(node, span, into);
    }
  }

  /** A tag is hidden. If it opens code, so is all up to its end, whose index is returned. */
  private readTag(nodes: readonly Nodes[], at: number, into: BlockBuilder): number {
    const span = spanOf(nodes[at]);
    const tag = this.text.slice(span.start, span.end);
    const address = /^<(?:a|img)\s[^>]*\b(?:href|src)=["']([^"']+)/i.exec(tag)?.[1];
    const labels = address && /\s(?:alt|title)=/i.test(tag) ? htmlBlocks(this.file, span)[0]?.links?.[0]?.labels : [];
    if (address) into.links.push({ ...span, address, labels });
    const name = /^<(\w+)/.exec(tag)?.[1].toLowerCase() ?? '';
    if (!CODE.has(name)) return at;
    const last = nodes.findIndex((node, index) => index > at && node.type === 'html' && node.value === `</${name}>`);
    if (last < 0) return at;
    const closing = spanOf(nodes[last]);
    into.code(this.text.slice(span.end, closing.start), { start: span.start, end: closing.end });
    return last;
  }

  /** Of `![alt](address "title")`. Each span takes in the marks on both sides. */
  private labelsOf(node: Nodes, { start, end }: Span): DocumentBlock[] {
    const [alt, title] = ['alt' in node ? node.alt : '', 'title' in node ? node.title : ''];
    const altEnd = Math.min(end, start + (alt?.length ?? 0) + '![]'.length);
    return [
      ...labelBlock(this.text, { start, end: altEnd }, 'alt', alt),
      ...labelBlock(this.text, { start, end: end - 1 }, 'title', title),
    ];
  }

  private readWrapper(node: Nodes, span: Span, into: BlockBuilder): void {
    if (node.type === 'link' && this.text[span.start] !== '[') {
      into.text.add('fixed', this.text.slice(span.start, span.end).replace(/^<|>$/g, ''), span.start, span.end);
      return;
    }
    if ('url' in node) into.links.push({ ...span, address: node.url, labels: this.labelsOf(node, span) });
    else if ('referenceType' in node) into.links.push({ ...span, address: `[${node.identifier}]` });
    if (!('children' in node) || node.children.length === 0) return;
    // The text of [name] is also the name of its definition.
    if (node.type === 'linkReference' && node.referenceType !== 'full') {
      into.text.add('fixed', node.label ?? '', span.start, span.end);
      return;
    }
    this.readInline(node, into);
    into.wrap(span, {
      start: spanOf(node.children[0]).start,
      end: spanOf(node.children[node.children.length - 1]).end,
    });
  }

  /** The kinds of node in a piece of Markdown, which an edit must not change. */
  private shapeOf(markdown: string): string {
    const kinds = (node: Nodes): string =>
      node.type === 'text' || node.type === 'inlineCode' ? '' : `${node.type}(${childrenOf(node).map(kinds).join('')})`;
    try {
      return kinds(fromMarkdown(markdown, this.options));
    } catch {
      return '';
    }
  }

  private guarded(block: DocumentBlock): DocumentBlock {
    const { start, end } = block;
    const raw = this.text.slice(start, end);
    block.refuse = (edits) => {
      const splices = inOrder(block.splices(edits)).map((one) => ({
        ...one,
        start: one.start - start,
        end: one.end - start,
      }));
      return this.shapeOf(applyEdits(raw, splices)) === this.shapeOf(raw) ? undefined : 'it would change the markup';
    };
    return block;
  }

  private leaf(node: Parents, kind: string): DocumentBlock {
    const builder = new BlockBuilder();
    this.readInline(node, builder);
    return this.guarded(builder.finish(kind, spanOf(node), spell));
  }

  blocksOf(node: Nodes, kind: string, depth: number): DocumentBlock[] {
    const span = spanOf(node);
    this.file.checkDepth(depth, span.start);
    if (node.type === 'paragraph') return withContent(this.leaf(node, kind));
    if (node.type === 'heading') return withContent(this.leaf(node, `heading ${node.depth}`));
    if (node.type === 'tableRow') return rowOf(node.children.map((cell) => this.leaf(cell, 'cell')));
    if (node.type === 'code') return [verbatimBlock('code', node.value.replace(/\r\n?/g, '\n') || '```', span)];
    if (node.type === 'html') return htmlBlocks(this.file, span);
    return childrenOf(node).flatMap((child) =>
      this.blocksOf(child, node.type === 'listItem' ? 'item' : kind, depth + 1),
    );
  }
}

function frontMatterBlocks(file: TextFile, { start, end }: Span): DocumentBlock[] {
  return yamlLeaves(file, start, end)
    .filter(({ path, message }) => PROSE_FIELD.test(path.at(-1) ?? '') && !message.alias && message.value.text.trim())
    .map(({ path, message }): DocumentBlock => {
      const { value, at } = message;
      const splices: DocumentBlock['splices'] = (edits) => message.splices(edits, { ...message, key: '' });
      return { kind: `metadata ${path.join('.')}`, value, text: value.text, start: at, end: at, splices };
    })
    .sort((a, b) => (a.kind < b.kind ? -1 : 1));
}

function titleBlock({ text }: TextFile, span: Span): DocumentBlock[] {
  const value = flowed(decoded(literal(text, span.start, span.end), /`[^`]+`/g, ([code]) => code, 'fixed'));
  const refuse: DocumentBlock['refuse'] = (edits) =>
    edits.some((edit) => /["[\]{}<|]/.test(edit.text)) ? 'it would change the markup' : undefined;
  const splices: DocumentBlock['splices'] = (edits) => value.splices(edits, (added) => added);
  return value.text ? [{ ...span, kind: BOX_TITLE, value, text: value.text, splices, refuse }] : [];
}

/** Quotes and lists inside one another, or a run of opening marks, take the parser long. */
const DEEP = new RegExp(
  String.raw`(?:(?:>|[-*+] |\d{1,9}[.)] )[ \t]*){${LIMITS.nestingDepth}}|\[{${LIMITS.nestingDepth}}`,
);

function readMarkdown(file: TextFile, mdx?: Options): DocumentBlock[] {
  const { text, frontMatter, titles, indentsProse } = withoutExtensions(file.withLineFeeds, Boolean(mdx));
  const deep = text.search(DEEP);
  if (deep >= 0) throw file.error(deep, `it is nested deeper than the limit of ${LIMITS.nestingDepth}`, LimitError);
  const indented = { disable: { null: indentsProse ? ['codeIndented'] : [] } };
  const options = {
    extensions: [...(GFM.extensions ?? []), ...(mdx?.extensions ?? []), indented],
    mdastExtensions: [...(GFM.mdastExtensions ?? []), ...(mdx?.mdastExtensions ?? [])],
  };
  let root: Nodes;
  try {
    root = fromMarkdown(text, options);
  } catch (error) {
    const { place, reason } = error as { place?: { offset?: number; start?: { offset?: number } }; reason?: string };
    if (!reason) throw error;
    throw file.error(place?.offset ?? place?.start?.offset ?? text.length, `it is not valid MDX: ${reason}`);
  }
  const blocks = new MarkdownReader(file, text, options).blocksOf(root, 'paragraph', 0);
  const code = blocks.filter(({ verbatim }) => verbatim);
  const shown = titles.filter((title) => !code.some((block) => contains(block, title)));
  return [
    ...(frontMatter ? frontMatterBlocks(file, frontMatter) : []),
    ...[...blocks, ...shown.flatMap((title) => titleBlock(file, title))].sort((a, b) => a.start - b.start),
  ];
}

export const markdown = documentFormat((file) => readMarkdown(file), placeInMarkdown(spell));

export const mdx: Format = async function* (input, options) {
  const [{ mdxjs }, { mdxFromMarkdown }] = await Promise.all([
    import('micromark-extension-mdxjs'),
    import('mdast-util-mdx'),
  ]);
  const syntax = { extensions: [mdxjs()], mdastExtensions: [mdxFromMarkdown()] };
  yield* documentFormat((file) => readMarkdown(file, syntax), placeInMarkdown(spell))(input, options);
};
