import type { Edit, Span } from '../base/contract.js';
import { applyEdits, overlaps, placedSpans } from '../base/text/spans.js';
import type { ScoredEdit } from '../steps/verify/scored-edits.js';

/** An edit of the original text, with the issue that it repairs. */
export interface MadeEdit extends Edit {
  repairs?: Pick<ScoredEdit, 'source' | 'kind' | 'target'>;
}

/** A translation under repair. New edits address its current text, and are kept as edits of the original. */
export class TextRevision {
  readonly text: string;

  constructor(
    readonly original: string,
    readonly edits: readonly MadeEdit[] = [],
  ) {
    this.text = applyEdits(original, edits);
  }

  /** A span of the current text as a span of the original, widened to the whole of any edit that it cuts into. */
  toOriginal({ start, end }: Span): Span {
    const placed = placedSpans(this.edits);
    const back = (offset: number, side: 'start' | 'end'): number => {
      const k = placed.findLastIndex((span) => span.start < offset || (span.end === offset && side === 'start'));
      if (k < 0) return offset;
      return offset < placed[k].end ? this.edits[k][side] : this.edits[k].end + offset - placed[k].end;
    };
    const from = back(start, 'start');
    return { start: from, end: Math.max(from, back(end, 'end')) };
  }

  /** Text from a corpus is a person's sentence, so nothing is put into it or tacked on to it. */
  isClosed({ start, end }: Span): boolean {
    return placedSpans(this.edits).some(
      (span, k) => this.edits[k].kind === 'replace' && start <= span.end && span.start <= end,
    );
  }

  /** An edit that cuts into earlier ones merges with them. */
  with(edit: MadeEdit): TextRevision {
    const placed = placedSpans(this.edits);
    const touched = placed.flatMap((span, k) => (overlaps(span, edit) ? k : []));
    const before = this.edits.filter((_, k) => !touched.includes(k) && placed[k].end <= edit.start);
    const after = this.edits.slice(before.length + touched.length);
    const merged = { ...edit, ...this.toOriginal(edit) };
    if (touched.length > 0) {
      const [first, last] = [touched[0], touched[touched.length - 1]];
      merged.text =
        this.text.slice(placed[first].start, edit.start) + edit.text + this.text.slice(edit.end, placed[last].end);
      merged.confidence = Math.min(edit.confidence, ...touched.map((k) => this.edits[k].confidence));
    }
    return new TextRevision(this.original, [...before, merged, ...after]);
  }
}
