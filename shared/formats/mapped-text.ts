import type { Span } from '../base/contract.js';
import { overlaps, type Splice } from '../base/text/spans.js';

/**
 * `text` and `cdata` stand in the file as they read, and an `escape` stands for one character. A `tag` stands for an
 * inline code, and `fixed` is text that must not change.
 */
type PieceKind = 'text' | 'cdata' | 'escape' | 'tag' | 'fixed';

export interface MappedPiece extends Span {
  kind: PieceKind;
  /** Its place in the file. What lies between pieces, such as a comment, is never touched. */
  from: number;
  to: number;
}

const isLiteral = ({ kind }: MappedPiece): boolean => kind === 'text' || kind === 'cdata';

/** Text as it reads, which knows where each character stands in its file. */
export class MappedText {
  text = '';
  readonly pieces: MappedPiece[] = [];
  /** Where text goes in the file while there is none. */
  emptyAt?: number;

  add(kind: PieceKind, text: string, from: number, to = from + text.length): void {
    if (text) this.pieces.push({ kind, start: this.text.length, end: this.text.length + text.length, from, to });
    this.text += text;
  }

  /** Whether an edit would change fixed text, or part of a tag or an escape. */
  breaks(edit: Span): boolean {
    const cuts = (piece: MappedPiece): boolean => piece.start < edit.start || edit.end < piece.end;
    return this.pieces.some(
      (piece) => !isLiteral(piece) && overlaps(piece, edit) && (piece.kind === 'fixed' || cuts(piece)),
    );
  }

  /** Edits of the text as splices of the file. `write` spells new text for the piece that it goes into. */
  splices(edits: readonly Splice[], write: (text: string, piece: MappedPiece) => string): Splice[] {
    const from = this.emptyAt;
    if (!this.text && from !== undefined)
      return edits.map(({ text }) => insertAt(from, write(text, { kind: 'text', start: 0, end: 0, from, to: from })));
    const place = (piece: MappedPiece, offset: number): number =>
      offset <= piece.start ? piece.from : offset >= piece.end ? piece.to : piece.from + offset - piece.start;
    return edits.flatMap(({ start, end, text }) => {
      // New text joins the text before it.
      const touched =
        start < end
          ? this.pieces.filter((piece) => overlaps(piece, { start, end }))
          : this.pieces.filter((piece) => piece.end >= start).slice(0, 1);
      return touched.map((piece, at) => ({
        start: place(piece, start),
        end: place(piece, end),
        text: at === 0 ? write(text, piece) : '',
      }));
    });
  }
}

/** Splices in the order of the file. Those at one point keep the order that they came in. */
export const inOrder = <One extends Splice>(splices: readonly One[]): One[] =>
  splices.toSorted((a, b) => a.start - b.start || a.end - b.end);

export const insertAt = (at: number, text: string): Splice => ({ start: at, end: at, text });
