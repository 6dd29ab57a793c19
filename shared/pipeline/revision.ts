import type { Edit, Span } from '../base/contract.js';
import { firstPassing } from '../base/text/bisect.js';
import { applyEdits, overlaps, placedSpans } from '../base/text/spans.js';
import type { ScoredEdit } from '../steps/verify/scored-edits.js';

/** An edit of the original text, with the issue that it repairs. */
export interface MadeEdit extends Edit {
  repairs?: Pick<ScoredEdit, 'source' | 'kind' | 'target'>;
}

/** A translation under repair. New edits address its current text, and are kept as edits of the original. */
export class TextRevision {
  private applied?: string;
  private spans?: Span[];

  constructor(
    readonly original: string,
    readonly edits: readonly MadeEdit[] = [],
  ) {}

  get text(): string {
    this.applied ??= applyEdits(this.original, this.edits);
    return this.applied;
  }

  /** Where each edit's text now stands, in order. */
  private get placed(): Span[] {
    this.spans ??= placedSpans(this.edits);
    return this.spans;
  }

  /** A span of the current text as a span of the original, widened to the whole of any edit that it cuts into. */
  toOriginal({ start, end }: Span): Span {
    const { placed } = this;
    const back = (offset: number, side: 'start' | 'end'): number => {
      const isBefore = (span: Span): boolean => span.start < offset || (span.end === offset && side === 'start');
      const k = firstPassing(placed.length, (at) => !isBefore(placed[at])) - 1;
      if (k < 0) return offset;
      return offset < placed[k].end ? this.edits[k][side] : this.edits[k].end + offset - placed[k].end;
    };
    const from = back(start, 'start');
    return { start: from, end: Math.max(from, back(end, 'end')) };
  }

  /** Text from a corpus is a person's sentence, so nothing is put into it or tacked on to it. */
  isClosed({ start, end }: Span): boolean {
    return this.placed.some((span, k) => this.edits[k].kind === 'replace' && start <= span.end && span.start <= end);
  }

  /** An edit that cuts into earlier ones merges with them. */
  with(edit: MadeEdit): TextRevision {
    const { placed, edits } = this;
    const from = firstPassing(placed.length, (at) => placed[at].end > edit.start);
    let to = from;
    while (to < placed.length && overlaps(placed[to], edit)) to++;
    const merged = { ...edit, ...this.toOriginal(edit) };
    if (to > from) {
      merged.text =
        this.text.slice(placed[from].start, edit.start) + edit.text + this.text.slice(edit.end, placed[to - 1].end);
      merged.confidence = Math.min(edit.confidence, ...edits.slice(from, to).map(({ confidence }) => confidence));
    }
    return new TextRevision(this.original, edits.toSpliced(from, to - from, merged));
  }
}
