// The page and `lacuna apply` both combine suggestions here, so the file gets what the reviewer saw.

import { overlaps, type Splice } from '../../base/text/spans.js';
import { inOrder } from '../../formats/mapped-text.js';

type Edited = { edits: readonly Splice[] };

/** Whether two suggestions change the same text, so that only one of them can be taken. */
export const clash = (some: Edited, other: Edited): boolean =>
  some.edits.some((edit) => other.edits.some((rival) => overlaps(edit, rival)));

export const editsOf = (taken: readonly Edited[]): Splice[] => inOrder(taken.flatMap(({ edits }) => edits));
