// A review goes on from a row's earlier result, and adds to it.
import * as z from 'zod';
import { spanSchema } from '../base/contract.js';
import { composeEdits } from '../base/text/compose.js';
import { applyEdits, type Splice } from '../base/text/spans.js';
import type { Revision } from './document.js';
import { inOrder } from './mapped-text.js';

const editsSchema = z.array(z.looseObject({ ...spanSchema.shape, text: z.string() }));

/** The edits that lead from `mt` to `output`: the row's own, unless it only suggested them or was changed since. */
function editsMade(mt: string, output: string, listed: unknown): Splice[] {
  const { data } = editsSchema.safeParse(listed);
  if (data && applyEdits(mt, data) === output) return listed as Splice[];
  return output === mt ? [] : [byReviewer({ start: 0, end: mt.length, text: output })];
}

function byReviewer({ start, end, text }: Splice): Splice {
  const edit = { kind: start === end ? 'insert' : 'substitute', start, end, text, confidence: 1, origin: 'review' };
  return edit;
}

/** The fields of a row that a revision with no result behind it changes. */
export function revisedFields(row: Record<string, unknown>, revision: Revision): Record<string, unknown> {
  const { edits, notes = [], editsOutput } = revision;
  const mt = String(row.mt);
  const held = [row.reviewNotes ?? []].flat();
  const noted = notes.length > 0 ? { reviewNotes: [...new Set([...held, ...notes])] } : {};
  if (editsOutput && edits.length === 0) return noted;
  const earlier = editsOutput ? editsMade(mt, String(row.output), row.edits) : [];
  const { kept, added } = composeEdits(mt, earlier, edits);
  const all = inOrder([...kept, ...added.map(byReviewer)]);
  const verdict = row.verdict === 'ok' && all.length > 0 ? { verdict: 'edited' } : {};
  return { output: applyEdits(mt, all), edits: all, ...verdict, ...noted };
}
