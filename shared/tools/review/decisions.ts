// The file that the review page saves. Every later release must read it, so a change needs a new version.
import * as z from 'zod';
import { spanSchema } from '../../base/contract.js';
import { formatOptionsSchema } from '../../formats/document.js';
import type { Judgement } from '../adapt/sample.js';
import { editsOf } from './splices.js';
import { readVersioned } from './versioned.js';

const fileSchema = z.object({
  name: z.string(),
  sha256: z.string(),
  /** Of the file that a plain text translates. */
  sourceSha256: z.string().optional(),
  /** How it was read. */
  options: formatOptionsSchema,
});

/** Its span is the finding's, in the source. */
const decisionSchema = spanSchema.extend({
  kind: z.string(),
  /** The finding in words, for a note. */
  finding: z.string(),
  accepted: z.boolean(),
  /** The suggestion that was taken. An accepted finding with none is confirmed, and left to the translator. */
  taken: z.object({ text: z.string(), edits: z.array(spanSchema.extend({ text: z.string() })) }).optional(),
  /** The words of the suggestions that were turned down. */
  declined: z.array(z.string()),
});

const segmentFields = z.object({
  /** The unit's place in the file, from 0. */
  index: z.int().nonnegative(),
  source: z.string(),
  mt: z.string(),
  sourceLang: z.string(),
  targetLang: z.string(),
  decisions: z.array(decisionSchema),
});

function hasSoundEdits({ mt, decisions }: z.infer<typeof segmentFields>): boolean {
  const edits = editsOf(decisions.flatMap(({ taken }) => taken ?? []));
  return (
    decisions.every(({ accepted, taken }) => accepted || !taken) &&
    edits.every(({ start, end }, at) => start <= end && end <= (edits[at + 1]?.start ?? mt.length))
  );
}

const segmentSchema = segmentFields.refine(hasSoundEdits, 'Its edits overlap, pass the end, or were not accepted.');

const decisionsSchema = z.object({
  format: z.literal('lacuna-decisions'),
  version: z.literal(1),
  /** Pasted text has none. */
  file: fileSchema.optional(),
  segments: z
    .array(segmentSchema)
    .refine((all) => new Set(all.map(({ index }) => index)).size === all.length, 'A segment is listed twice.'),
});

export type ReviewedFile = z.infer<typeof fileSchema>;
export type Decision = z.infer<typeof decisionSchema>;
export type DecidedSegment = z.infer<typeof segmentSchema>;
export type Decisions = z.infer<typeof decisionsSchema>;

interface JudgedSegment extends Pick<DecidedSegment, 'source' | 'mt' | 'sourceLang' | 'targetLang'> {
  judgements: Judgement[];
}

export const readDecisionsFile = (path: string): Promise<Decisions> =>
  readVersioned(path, decisionsSchema, 'a file of decisions from a review page');

function judgementsOf({ start, end, taken, declined }: Decision): Judgement[] {
  // A sentence from the corpus repairs no span of the source.
  if (start === end) return [];
  const judged = (text: string, accepted: number): Judgement => ({ start, end, text, accepted });
  return [...(taken ? [judged(taken.text, 1)] : []), ...declined.map((text) => judged(text, 0))];
}

/** What `lacuna adapt` learns from: each segment in which a suggestion was taken or turned down. */
export async function readDecisions(path: string): Promise<JudgedSegment[]> {
  const { segments } = await readDecisionsFile(path);
  return segments.flatMap(({ index: _index, decisions, ...texts }) => {
    const judgements = decisions.flatMap(judgementsOf);
    return judgements.length > 0 ? { ...texts, judgements } : [];
  });
}
