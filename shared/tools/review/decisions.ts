// The file that the review page saves. Every later release must read it, so a change needs a new version.
import * as z from 'zod';
import { spanSchema } from '../../base/contract.js';
import { formatOptionsSchema } from '../../formats/document.js';
import type { Judgement } from '../adapt/sample.js';
import { migrateDecisions } from './migrate.js';
import { editsOf, fitIn } from './splices.js';
import { readVersioned } from './versioned.js';

const fileSchema = z.object({
  /** In a review of several files, its path within their folder. */
  name: z.string(),
  sha256: z.string(),
  /** The path of the file that it translates, from the folder that `name` starts in. */
  source: z.string().optional(),
  sourceSha256: z.string().optional(),
  /** How it was read. */
  options: formatOptionsSchema,
});

const editsSchema = z.array(spanSchema.extend({ text: z.string() }));

/** Its span is the finding's, in the source. */
const decisionSchema = spanSchema.extend({
  kind: z.string(),
  /** Its place in `mt`. */
  place: spanSchema.optional(),
  /** The finding in words, for a note. */
  finding: z.string(),
  accepted: z.boolean(),
  /** The suggestion that was taken. An accepted finding that is neither this nor `corrected` is left to the translator. */
  taken: z.object({ text: z.string(), edits: editsSchema }).optional(),
  /** What the reviewer typed in the segment repairs it. */
  corrected: z.boolean().optional(),
  note: z.string().optional(),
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
  /** What the reviewer typed, as edits of `mt` beside those that were taken. */
  typed: editsSchema.optional(),
  note: z.string().optional(),
});

function hasValidEdits({ mt, decisions, typed = [] }: z.infer<typeof segmentFields>): boolean {
  const edits = editsOf([...decisions.flatMap(({ taken }) => taken ?? []), { edits: typed }]);
  return decisions.every(({ accepted, taken }) => accepted || !taken) && fitIn(mt, edits);
}

const segmentSchema = segmentFields.refine(hasValidEdits, 'Its edits overlap, pass the end, or were not accepted.');

const documentSchema = z.object({
  /** Pasted text has none. */
  file: fileSchema.optional(),
  /** For each finding that nobody has decided, its segment's index. */
  undecided: z.array(z.int().nonnegative()),
  segments: z
    .array(segmentSchema)
    .refine((all) => new Set(all.map(({ index }) => index)).size === all.length, 'A segment is listed twice.'),
});

const decisionsSchema = z.object({
  format: z.literal('lacuna-decisions'),
  version: z.literal(2),
  documents: z.array(documentSchema).min(1),
});

export type ReviewedFile = z.infer<typeof fileSchema>;
export type Decision = z.infer<typeof decisionSchema>;
export type DecidedSegment = z.infer<typeof segmentSchema>;
export type DecidedDocument = z.infer<typeof documentSchema>;
export type Decisions = z.infer<typeof decisionsSchema>;

export { documentSchema as decidedDocumentSchema };

interface JudgedSegment extends Pick<DecidedSegment, 'source' | 'mt' | 'sourceLang' | 'targetLang'> {
  judgements: Judgement[];
}

export const readDecisionsFile = (path: string): Promise<Decisions> =>
  readVersioned(path, decisionsSchema, 'a file of decisions from a review page', migrateDecisions);

function judgementsOf({ start, end, taken, declined }: Decision): Judgement[] {
  // A sentence from the corpus repairs no span of the source.
  if (start === end) return [];
  const judged = (text: string, accepted: number): Judgement => ({ start, end, text, accepted });
  return [...(taken ? [judged(taken.text, 1)] : []), ...declined.map((text) => judged(text, 0))];
}

/** What `lacuna adapt` learns from: each segment in which a suggestion was taken or turned down. */
export async function readDecisions(path: string): Promise<JudgedSegment[]> {
  const { documents } = await readDecisionsFile(path);
  return documents
    .flatMap(({ segments }) => segments)
    .flatMap(({ source, mt, sourceLang, targetLang, decisions }) => {
      const judgements = decisions.flatMap(judgementsOf);
      return judgements.length > 0 ? { source, mt, sourceLang, targetLang, judgements } : [];
    });
}
