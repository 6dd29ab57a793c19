// A document is a list of blocks of prose. Their markup is hidden from the editor, and stays where it is in the file.
import type { BlockText } from '../../alignment/blocks/align-blocks.js';
import type { Span } from '../../base/contract.js';
import type { Splice } from '../../base/text/spans.js';
import { type MappedPiece, MappedText } from '../mapped-text.js';
import { decoded, trimmed } from '../paired/mapping.js';

export interface Link extends Span {
  address: string;
  /** Its `alt` and its `title`. */
  labels?: DocumentBlock[];
}

export interface DocumentBlock extends BlockText {
  value: MappedText;
  /** Its span in the file. */
  start: number;
  end: number;
  /** Its links and images, with their spans in the file. */
  links?: Link[];
  /** A table row's cells, which are checked one by one. */
  cells?: DocumentBlock[];
  /** Edits of its text as splices of the file. */
  splices(edits: readonly Splice[]): Splice[];
  refuse?(edits: readonly Splice[]): string | undefined;
}

export const BOX_TITLE = 'metadata of a box';

const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}，：；！？（）]/u;
const ADDRESS = /\bhttps?:\/\/[!-;=?-~]*[\w/=#]/g;

/** Text as it is shown: hard wraps and runs of spaces are one space, or none between characters that take none. */
export function flowed(mapped: MappedText): MappedText {
  const { text } = mapped;
  const spaced = decoded(mapped, /[ \t\r\n]{2,}|[\t\r\n\xad]/g, ({ 0: run, index }) => {
    const joins =
      /[\r\n]/.test(run) && [text[index - 1], text[index + run.length]].every((one) => UNSPACED.test(one ?? ''));
    return joins || run === '\xad' ? '' : ' ';
  });
  return decoded(trimmed(spaced), ADDRESS, ([address]) => address, 'fixed');
}

/** Gathers the text of one block, and notes where hidden markup opens and closes. */
export class BlockBuilder {
  readonly text = new MappedText();
  readonly links: Link[] = [];
  /** From the inner edge of a link or an emphasis to its outer edge. */
  private readonly edges = new Map<number, number>();

  /** Markup that stands round `inner`. */
  wrap(outer: Span, inner: Span): void {
    if (inner.start < inner.end) this.edges.set(inner.start, outer.start).set(inner.end, outer.end);
  }

  /** Inline code, which reads in backticks whatever the format. */
  code(code: string, { start, end }: Span): void {
    this.text.add('fixed', `\`${code.replace(/\s+/g, ' ').replaceAll('`', "'")}\``, start, end);
  }

  /** New words go beside a link or an emphasis, and not into it. */
  private outside(splice: Splice): Splice {
    let at = splice.start;
    for (let turns = 0; turns < this.edges.size && this.edges.has(at) && splice.start === splice.end; turns++) {
      const next = this.edges.get(at) as number;
      if ((next - at) * (at - splice.start) < 0) break;
      at = next;
    }
    return at === splice.start ? splice : { ...splice, start: at, end: at };
  }

  /** `spell` escapes new text. */
  finish(kind: string, span: Span, spell: (text: string, piece: MappedPiece) => string): DocumentBlock {
    const value = flowed(this.text);
    return {
      kind,
      start: span.start,
      end: span.end,
      value,
      text: value.text,
      links: this.links,
      anchors: this.links.map(({ address }) => /[^/#?]*(?=\/?(?:[#?]|$))/.exec(address)?.[0] ?? ''),
      splices: (edits) => value.splices(edits, spell).map((splice) => this.outside(splice)),
    };
  }
}

/** Code or a picture: it helps to align, can be missed, and is never checked or edited. */
export function verbatimBlock(kind: string, text: string, { start, end }: Span): DocumentBlock {
  const value = new MappedText();
  value.add('fixed', text, start, end);
  return {
    kind,
    text,
    start,
    end,
    value,
    verbatim: true,
    anchors: [text],
    splices: () => [],
    refuse: () => 'it would change code',
  };
}

/** The block if it has text, else the picture that it holds, if any. */
export function withContent(block: DocumentBlock): DocumentBlock[] {
  if (block.text) return [block];
  const addresses = (block.links ?? []).map(({ address }) => address.slice(0, 200));
  return addresses.length > 0 ? [{ ...verbatimBlock('image', addresses.join(' '), block), links: block.links }] : [];
}

/** Blocks read as one text. An edit must keep within one of them. */
export function joinBlocks(blocks: readonly DocumentBlock[], separator: string, kind = blocks[0].kind): DocumentBlock {
  if (blocks.length === 1) return { ...blocks[0], kind };
  const value = new MappedText();
  const starts = blocks.map((block, at) => {
    if (at > 0) value.add('fixed', separator, blocks[at - 1].end, block.start);
    const start = value.text.length;
    for (const piece of block.value.pieces)
      value.add(piece.kind, block.text.slice(piece.start, piece.end), piece.from, piece.to);
    return start;
  });
  const editsOf = (edits: readonly Splice[], at: number): Splice[] =>
    edits
      .filter(({ start }) => starts.findLastIndex((first) => first <= start) === at)
      .map((edit) => ({ ...edit, start: edit.start - starts[at], end: edit.end - starts[at] }));
  return {
    kind,
    value,
    text: value.text,
    start: blocks[0].start,
    end: blocks[blocks.length - 1].end,
    links: blocks.flatMap(({ links }) => links ?? []),
    anchors: blocks.flatMap(({ anchors }) => anchors ?? []),
    splices: (edits) => blocks.flatMap((block, at) => block.splices(editsOf(edits, at))),
    refuse: (edits) => blocks.map((block, at) => block.refuse?.(editsOf(edits, at))).find(Boolean),
  };
}

export function rowOf(cells: readonly DocumentBlock[]): DocumentBlock[] {
  const filled = cells.filter(({ text }) => text);
  return filled.length > 0 ? [{ ...joinBlocks(filled, ' | ', 'row'), cells: filled }] : [];
}
