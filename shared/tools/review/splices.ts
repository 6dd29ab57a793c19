// The page and `lacuna apply` both combine edits here, so the file gets what the reviewer saw.
import type { Span } from '../../base/contract.js';
import { overlaps, type Splice } from '../../base/text/spans.js';
import { inOrder } from '../../formats/mapped-text.js';

type Edited = { edits: readonly Splice[] };

/** Whether two suggestions change the same text, so that only one of them can be taken. */
export const clash = (some: Edited, other: Edited): boolean =>
  some.edits.some((edit) => other.edits.some((rival) => overlaps(edit, rival)));

/** Whether any of the spans overlap or meet. */
export const touch = (some: readonly Span[], others: readonly Span[]): boolean =>
  some.some((a) => others.some((b) => a.start <= b.end && b.start <= a.end));

export const editsOf = (taken: readonly Edited[]): Splice[] => inOrder(taken.flatMap(({ edits }) => edits));

/** Whether edits that are in order keep clear of one another, and within the text. */
export const fitIn = (text: string, edits: readonly Splice[]): boolean =>
  edits.every(({ start, end }, at) => start >= 0 && start <= end && end <= (edits[at + 1]?.start ?? text.length));
